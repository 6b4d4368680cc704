package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;

public class GroupOfLocksAroundWork {
    public void audit(Lock[] shelves, Runnable count) {
        for (Lock shelf : shelves) {
            shelf.lock(); // expect: UnlockOutsideFinally
        }
        count.run();
        for (Lock shelf : shelves) {
            shelf.unlock();
        }
    }
}
