package cases.blockingincommonpool;

import java.util.List;
import java.util.concurrent.Executor;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.jdbc.core.JdbcTemplate;

@Slf4j
@RequiredArgsConstructor
public class BlockingAroundThePipelineIsFine {
    private final JdbcTemplate jdbc;

    public long inSource() {
        return jdbc.queryForList("select cents from sale", Long.class).parallelStream()
                .peek(cents -> log.trace("Adding {}", cents))
                .reduce(0L, Long::sum);
    }

    public List<Long> inArgument(List<Long> sales) {
        return sales.parallelStream().limit(jdbc.queryForObject("select size from sample", Long.class)).toList();
    }

    public long inFallback(List<Long> sales) {
        return sales.parallelStream().max(Long::compare)
                .orElseGet(() -> jdbc.queryForObject("select max(cents) from sale", Long.class));
    }

    public void handedOn(List<Long> sales, Executor io) {
        sales.parallelStream().forEach(cents -> io.execute(() -> jdbc.update("insert into sale values (?)", cents)));
    }
}
