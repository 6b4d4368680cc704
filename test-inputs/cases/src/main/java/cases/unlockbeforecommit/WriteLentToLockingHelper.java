package cases.unlockbeforecommit;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Transactional;

@RequiredArgsConstructor
public class WriteLentToLockingHelper {
    private final Lock lock = new ReentrantLock();
    private final JdbcTemplate jdbc;

    @Transactional
    public int take(long show) {
        return locked(() -> jdbc.update("update shows set free = free - 1 where id = ?", show)); // expect: UnlockBeforeCommit
    }

    private <T> T locked(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
