package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class FlagBehindAMethodIsFine {
    private final Lock chair = new ReentrantLock();
    private volatile boolean presiding;

    public void preside(Runnable meeting) throws InterruptedException {
        try {
            chair.lockInterruptibly();
            presiding = true;
            meeting.run();
        } finally {
            if (stepDown()) {
                chair.unlock();
            }
        }
    }

    private boolean stepDown() {
        boolean was = presiding;
        presiding = false;
        return was;
    }
}
