package cases.unlockbeforecommit;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@RequiredArgsConstructor
public class RegionsWithNoPendingWriteAreFine {
    private final Map<Long, String> names = new HashMap<>();
    private final JdbcTemplate jdbc;

    @Transactional
    public void rename(long id, String name) {
        jdbc.update("update shows set name = ? where id = ?", name, id);
        synchronized (names) {
            names.put(id, name);
        }
    }

    @Transactional
    public synchronized int free(long id) {
        return jdbc.queryForObject("select free from shows where id = ?", Integer.class, id);
    }

    public synchronized void withNoTransaction(long id) {
        jdbc.update("delete from shows where id = ?", id);
    }

    @Transactional(propagation = Propagation.NOT_SUPPORTED)
    public synchronized void outsideAnyTransaction(long id) {
        jdbc.update("delete from shows where id = ?", id);
    }

    @Transactional
    public void later(Executor pool, long id) {
        pool.execute(() -> withNoTransaction(id));
    }
}
