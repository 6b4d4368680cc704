package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class CalleeThatLetsGoIsFine {
    private final Lock lock = new ReentrantLock();
    private int round;

    public void startRound(Runnable announce) {
        lock.lock();
        count(announce);
    }

    private void count(Runnable announce) {
        try {
            round++;
        } finally {
            lock.unlock();
        }
        try {
            announce.run();
        } finally {
            lock.lock();
        }
        try {
            round++;
        } finally {
            lock.unlock();
        }
    }
}
