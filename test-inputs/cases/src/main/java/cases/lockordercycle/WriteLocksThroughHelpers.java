package cases.lockordercycle;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class WriteLocksThroughHelpers {
    private final ReadWriteLock index = new ReentrantReadWriteLock();
    private final Lock store = new ReentrantLock();

    public void add(Runnable write) {
        index.writeLock().lock(); // expect-one: LockOrderCycle
        try {
            inStore(write); // expect-one: LockOrderCycle
        } finally {
            index.writeLock().unlock();
        }
    }

    public void compact(Runnable scan) {
        store.lock(); // expect-one: LockOrderCycle
        try {
            inIndex(scan); // expect-one: LockOrderCycle
        } finally {
            store.unlock();
        }
    }

    private void inStore(Runnable write) {
        store.lock(); // expect-one: LockOrderCycle
        try {
            write.run();
        } finally {
            store.unlock();
        }
    }

    private void inIndex(Runnable scan) {
        index.readLock().lock(); // expect-one: LockOrderCycle
        try {
            scan.run();
        } finally {
            index.readLock().unlock();
        }
    }
}
