package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

public class AwaitBetweenLockAndUnlock extends ReentrantLock {
    private final Condition opened = newCondition();
    private boolean open;

    public void pass(Runnable action) throws InterruptedException {
        lock(); // expect: UnlockOutsideFinally
        while (!open) {
            opened.await();
        }
        action.run();
        unlock();
    }
}
