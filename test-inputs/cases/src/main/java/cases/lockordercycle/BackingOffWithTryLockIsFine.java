package cases.lockordercycle;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class BackingOffWithTryLockIsFine {
    private final Lock cache = new ReentrantLock();
    private final Lock disk = new ReentrantLock();

    public void spill(Runnable write) {
        cache.lock();
        try {
            disk.lock();
            try {
                write.run();
            } finally {
                disk.unlock();
            }
        } finally {
            cache.unlock();
        }
    }

    public void prefetch(Runnable read) {
        disk.lock();
        try {
            if (cache.tryLock()) {
                try {
                    read.run();
                } finally {
                    cache.unlock();
                }
            }
        } finally {
            disk.unlock();
        }
    }
}
