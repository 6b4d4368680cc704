package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class SameFieldOfAnotherObject {
    private final Lock lock = new ReentrantLock();
    private long cents;

    public void pay(SameFieldOfAnotherObject payee, long amount) {
        payee.lock.lock(); // expect: UnlockOutsideFinally
        try {
            payee.cents = Math.addExact(payee.cents, amount);
        } finally {
            lock.unlock();
        }
    }
}
