package cases.blockinginsynchronized;

import java.util.function.BooleanSupplier;

public class MutualRecursionEndsInSleep {
    private int delivered;

    public synchronized void deliver(BooleanSupplier attempt) throws InterruptedException {
        tryOnce(attempt, 5); // expect: BlockingInSynchronized
        delivered++;
    }

    private void tryOnce(BooleanSupplier attempt, int left) throws InterruptedException {
        if (!attempt.getAsBoolean() && left > 0) {
            backOff(attempt, left);
        }
    }

    private void backOff(BooleanSupplier attempt, int left) throws InterruptedException {
        Thread.sleep(100);
        tryOnce(attempt, left - 1);
    }
}
