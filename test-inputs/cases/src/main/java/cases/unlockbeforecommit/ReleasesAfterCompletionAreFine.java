package cases.unlockbeforecommit;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

@RequiredArgsConstructor
public class ReleasesAfterCompletionAreFine {
    private final Lock lock = new ReentrantLock();
    private final JdbcTemplate jdbc;

    @Transactional
    public void inPlace(long show) {
        lock.lock();
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                lock.unlock();
            }
        });
        jdbc.update("update shows set free = free - 1 where id = ?", show);
    }

    @Transactional
    public void byHelper(long show) {
        lock.lock();
        try {
            jdbc.update("update shows set free = free - 1 where id = ?", show);
        } finally {
            releaseLater(lock);
        }
    }

    private static void releaseLater(Lock held) {
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            held.unlock();
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                held.unlock();
            }
        });
    }
}
