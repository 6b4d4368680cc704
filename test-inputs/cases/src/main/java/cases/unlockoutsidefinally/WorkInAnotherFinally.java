package cases.unlockoutsidefinally;

import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class WorkInAnotherFinally {
    private final Lock lock = new ReentrantLock();
    private int sales;

    public void recordsOnTheWayOut(Runnable sale, Runnable audit) {
        try {
            sale.run();
        } finally {
            lock.lock(); // expect: UnlockOutsideFinally
            audit.run();
            lock.unlock();
        }
    }

    public void unlocksAfterTheTry(Runnable audit) {
        lock.lock(); // expect: UnlockOutsideFinally
        try {
            sales++;
        } finally {
            audit.run();
        }
        lock.unlock();
    }

    public void hasATryOfItsOwn(Runnable sale, Runnable audit, List<String> notes) {
        try {
            sale.run();
        } finally {
            lock.lock();
            try {
                audit.run();
            } finally {
                notes.remove("open");
                lock.unlock();
            }
        }
    }
}
