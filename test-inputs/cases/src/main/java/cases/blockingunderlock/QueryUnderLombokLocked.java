package cases.blockingunderlock;

import lombok.Locked;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class QueryUnderLombokLocked {
    private final JdbcTemplate jdbc;
    private long nextId;

    @Locked
    public void refill() {
        nextId = jdbc.queryForObject("select nextval('ids')", Long.class); // expect: BlockingUnderLock
    }
}
