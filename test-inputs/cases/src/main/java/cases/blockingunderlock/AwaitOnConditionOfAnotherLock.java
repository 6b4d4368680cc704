package cases.blockingunderlock;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class AwaitOnConditionOfAnotherLock {
    private final Lock orders = new ReentrantLock();
    private final Lock stock = new ReentrantLock();
    private final Condition restocked = stock.newCondition();
    private int units;

    public void fulfil() throws InterruptedException {
        orders.lock();
        try {
            stock.lock();
            try {
                while (units == 0) {
                    restocked.await(); // expect: BlockingUnderLock
                }
                units--;
            } finally {
                stock.unlock();
            }
        } finally {
            orders.unlock();
        }
    }
}
