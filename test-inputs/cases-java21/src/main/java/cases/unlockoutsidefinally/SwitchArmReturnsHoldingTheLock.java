package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class SwitchArmReturnsHoldingTheLock {
    private final Lock lock = new ReentrantLock();
    private long cents;

    public record Deposit(long amount) {
    }

    public boolean apply(Object command) {
        lock.lock(); // expect: UnlockOutsideFinally
        switch (command) {
            case Deposit(long amount) when amount > 0 -> cents += amount;
            case null, default -> {
                return false;
            }
        }
        lock.unlock();
        return true;
    }
}
