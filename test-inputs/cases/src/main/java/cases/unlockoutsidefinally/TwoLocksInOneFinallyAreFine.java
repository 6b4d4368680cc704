package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class TwoLocksInOneFinallyAreFine {
    private final Lock head = new ReentrantLock();
    private final Lock tail = new ReentrantLock();

    public void clear(Runnable wipe) {
        head.lock();
        tail.lock();
        try {
            wipe.run();
        } finally {
            tail.unlock();
            head.unlock();
        }
    }

    public void copy(Runnable snapshot) {
        fullyLock();
        try {
            snapshot.run();
        } finally {
            fullyUnlock();
        }
    }

    private void fullyLock() {
        head.lock();
        tail.lock();
    }

    private void fullyUnlock() {
        tail.unlock();
        head.unlock();
    }
}
