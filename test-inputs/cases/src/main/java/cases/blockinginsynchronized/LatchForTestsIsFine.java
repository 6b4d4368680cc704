package cases.blockinginsynchronized;

import java.util.concurrent.CountDownLatch;

public class LatchForTestsIsFine {
    volatile CountDownLatch holdForTest = null;
    private int rounds;

    public synchronized void next() throws InterruptedException {
        begin();
    }

    private void begin() throws InterruptedException {
        if (holdForTest != null) {
            holdForTest.await();
        }
        rounds++;
    }
}
