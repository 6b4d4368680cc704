package cases.lockordercycle;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class OuterLockDroppedOnTheWayIsFine {
    private final Lock pages = new ReentrantLock();
    private final Lock index = new ReentrantLock();

    public void compact() {
        pages.lock();
        try {
            flush();
        } finally {
            pages.unlock();
        }
    }

    public void checkpoint() {
        save();
    }

    private void flush() {
        pages.unlock();
        try {
            save();
        } finally {
            pages.lock();
        }
    }

    public void save() {
        index.lock();
        try {
            pages.lock();
            pages.unlock();
        } finally {
            index.unlock();
        }
    }
}
