package cases.unlockbeforecommit;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.support.DefaultTransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

@RequiredArgsConstructor
public class LockAroundItsOwnTransactionIsFine {
    private final Lock lock = new ReentrantLock();
    private final PlatformTransactionManager manager;
    private final TransactionTemplate transaction;
    private final JdbcTemplate jdbc;

    public void byHand(long id) {
        lock.lock();
        TransactionStatus status = manager.getTransaction(new DefaultTransactionDefinition());
        try {
            jdbc.update("delete from shows where id = ?", id);
            manager.commit(status);
        } catch (RuntimeException e) {
            manager.rollback(status);
            throw e;
        } finally {
            lock.unlock();
        }
    }

    public void takenAgainInside(long id) {
        synchronized (this) {
            transaction.executeWithoutResult(status -> delete(id));
        }
    }

    private synchronized void delete(long id) {
        jdbc.update("delete from shows where id = ?", id);
    }
}
