package cases.unlockoutsidefinally;

import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;

public class LocksThatOutlastTheMethodAreFine {
    interface RowLock {
        void lock();

        void unlock();
    }

    interface Session {
        boolean claim(String row);

        void holdUntilCommit(RowLock lock);
    }

    private final ReadWriteLock readers = new ReentrantReadWriteLock();
    private Function<String, RowLock> rows;

    public boolean update(Session session, String row) {
        RowLock lock = rows.apply(row);
        lock.lock();
        if (session.claim(row)) {
            session.holdUntilCommit(lock);
            return true;
        }
        lock.unlock();
        return false;
    }

    public void prepare(Session session, String row) {
        RowLock lock = rows.apply(row);
        lock.lock();
        if (!session.claim(row)) {
            lock.unlock();
            throw new IllegalStateException(row);
        }
    }

    public void dispose(Runnable deleteFiles) {
        readers.writeLock().lock();
        deleteFiles.run();
    }

    static class Shelf extends ReentrantLock {
        int items;
    }

    public int total(Shelf[] shelves) {
        int sum = 0;
        for (Shelf shelf : shelves) {
            shelf.lock();
        }
        for (Shelf shelf : shelves) {
            sum += shelf.items;
        }
        for (Shelf shelf : shelves) {
            shelf.unlock();
        }
        return sum;
    }
}
