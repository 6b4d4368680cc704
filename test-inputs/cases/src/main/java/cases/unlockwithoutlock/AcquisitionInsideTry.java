package cases.unlockwithoutlock;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class AcquisitionInsideTry {
    private final Lock lock = new ReentrantLock();

    public void drain(Runnable work) throws InterruptedException {
        try {
            lock.lockInterruptibly();
            work.run();
        } finally {
            lock.unlock(); // expect: UnlockWithoutLock
        }
    }

    public void refresh(Runnable work) {
        try {
            if (lock.tryLock()) {
                work.run();
            }
        } finally {
            lock.unlock(); // expect: UnlockWithoutLock
        }
    }

    public boolean rebuild(Runnable work) throws InterruptedException {
        try {
            if (!lock.tryLock(3, TimeUnit.SECONDS)) {
                log.info("Another rebuild is running");
                return false;
            }
            work.run();
            return true;
        } finally {
            lock.unlock(); // expect: UnlockWithoutLock
        }
    }
}
