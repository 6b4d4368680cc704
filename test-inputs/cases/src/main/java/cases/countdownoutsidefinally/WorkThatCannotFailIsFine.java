package cases.countdownoutsidefinally;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

public class WorkThatCannotFailIsFine {
    private final CountDownLatch stopped = new CountDownLatch(1);
    private volatile boolean running = true;

    public void stopSoon(Executor pool) {
        pool.execute(() -> {
            running = false;
            stopped.countDown();
        });
    }

    public void count(AtomicInteger arrivals, CountDownLatch all, Executor pool) {
        pool.execute(() -> {
            arrivals.incrementAndGet();
            all.countDown();
        });
    }
}
