package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class AnswerSaysWhetherHeldIsFine {
    private final Lock till = new ReentrantLock();
    private volatile boolean closing;

    public boolean beforeSale() {
        till.lock();
        if (closing) {
            till.unlock();
            return false;
        }
        return true;
    }

    public void afterSale() {
        till.unlock();
    }
}
