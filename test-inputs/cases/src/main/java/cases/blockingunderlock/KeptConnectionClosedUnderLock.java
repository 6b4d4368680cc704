package cases.blockingunderlock;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.RequiredArgsConstructor;

public class KeptConnectionClosedUnderLock {
    private final Lock lock = new ReentrantLock();
    private final Deque<Slot> free = new ArrayDeque<>();
    private int borrowed;

    public void giveBack(Slot slot, boolean stale) throws SQLException {
        lock.lock();
        try {
            if (stale) {
                slot.retire(); // expect: BlockingUnderLock
            } else {
                free.push(slot);
            }
        } finally {
            lock.unlock();
        }
    }

    public void release(Connection pooled) throws SQLException {
        lock.lock();
        try {
            borrowed--;
            pooled.close();
        } finally {
            lock.unlock();
        }
    }

    @RequiredArgsConstructor
    public static class Slot {
        private final Connection connection;

        void retire() throws SQLException {
            connection.close();
        }
    }
}
