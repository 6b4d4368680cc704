package cases.unlockbeforecommit;

import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import lombok.RequiredArgsConstructor;
import lombok.Synchronized;
import org.redisson.api.RLock;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class KindsOfLockInTransaction {
    private final Map<Long, ReentrantLock> locks = new ConcurrentHashMap<>();
    private final ReentrantReadWriteLock table = new ReentrantReadWriteLock();
    private final EntityManager entities;
    private final JdbcTemplate jdbc;

    @Transactional
    public void byKey(long id) {
        ReentrantLock lock = locks.computeIfAbsent(id, key -> new ReentrantLock());
        lock.lock(); // expect: UnlockBeforeCommit
        try {
            jdbc.update("update shows set free = free - 1 where id = ?", id);
        } finally {
            lock.unlock();
        }
    }

    @jakarta.transaction.Transactional
    public void byName(String user, Object order) {
        synchronized (user.intern()) { // expect: UnlockBeforeCommit
            entities.persist(order);
        }
    }

    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public void forWriting(List<Long> ids) {
        table.writeLock().lock(); // expect: UnlockBeforeCommit
        try {
            ids.forEach(id -> jdbc.update("delete from shows where id = ?", id));
        } finally {
            table.writeLock().unlock();
        }
    }

    @Transactional
    public void tried(RLock lock, long id) throws InterruptedException {
        boolean held = false;
        try {
            held = lock.tryLock(1, 10, TimeUnit.SECONDS); // expect: UnlockBeforeCommit
            if (held) {
                jdbc.update("delete from shows where id = ?", id);
            }
        } finally {
            if (held && lock.isHeldByCurrentThread()) {
                lock.unlock();
            }
        }
    }

    @Transactional
    @Synchronized
    public void byLombok(long id) { // expect: UnlockBeforeCommit
        jdbc.update("delete from shows where id = ?", id);
    }

    @Transactional
    public synchronized void selfCallStartsNothing(long id) { // expect: UnlockBeforeCommit
        separately(id);
    }

    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public void separately(long id) {
        jdbc.update("delete from shows where id = ?", id);
    }
}
