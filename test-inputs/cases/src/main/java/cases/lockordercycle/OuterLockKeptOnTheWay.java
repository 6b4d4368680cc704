package cases.lockordercycle;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class OuterLockKeptOnTheWay {
    private final Lock pages = new ReentrantLock();
    private final Lock index = new ReentrantLock();

    public void compact() {
        pages.lock(); // expect-one: LockOrderCycle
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
        save();
    }

    public void save() {
        index.lock(); // expect-one: LockOrderCycle
        try {
            pages.lock(); // expect-one: LockOrderCycle
            pages.unlock();
        } finally {
            index.unlock();
        }
    }
}
