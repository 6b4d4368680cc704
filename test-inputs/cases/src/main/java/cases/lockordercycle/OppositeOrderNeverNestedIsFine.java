package cases.lockordercycle;

import java.util.concurrent.Executor;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class OppositeOrderNeverNestedIsFine {
    private final Lock inbox = new ReentrantLock();
    private final Object archive = new Object();

    public void file(Runnable move) {
        inbox.lock();
        try {
            synchronized (archive) {
                move.run();
            }
        } finally {
            inbox.unlock();
        }
    }

    public void restore(Runnable read, Runnable write) {
        synchronized (archive) {
            read.run();
        }
        toInbox(write);
    }

    public void restoreLater(Runnable write, Executor pool) {
        synchronized (archive) {
            pool.execute(() -> toInbox(write));
        }
    }

    private void toInbox(Runnable write) {
        inbox.lock();
        try {
            write.run();
        } finally {
            inbox.unlock();
        }
    }
}
