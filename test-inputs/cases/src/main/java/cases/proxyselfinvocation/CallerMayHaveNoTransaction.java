package cases.proxyselfinvocation;

import java.util.List;
import java.util.concurrent.Executor;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class CallerMayHaveNoTransaction {
    private final JdbcTemplate jdbc;

    @Transactional(propagation = Propagation.SUPPORTS)
    public void maybeInside(String row) {
        save(row); // expect: ProxySelfInvocation
    }

    @Transactional(propagation = Propagation.NOT_SUPPORTED)
    public void neverInside(List<String> rows) {
        rows.forEach(this::save); // expect: ProxySelfInvocation
    }

    @Transactional
    public void onAnotherThread(String row, Executor pool) {
        pool.execute(() -> save(row)); // expect: ProxySelfInvocation
    }

    @Transactional
    public void importOne(String row) {
        shared(row);
    }

    public void importUnchecked(String row) {
        shared(row);
    }

    private void shared(String row) {
        save(row.strip()); // expect: ProxySelfInvocation
    }

    @Transactional
    public void save(String row) {
        jdbc.update("insert into item values (?)", row);
        jdbc.update("update totals set items = items + 1");
    }
}
