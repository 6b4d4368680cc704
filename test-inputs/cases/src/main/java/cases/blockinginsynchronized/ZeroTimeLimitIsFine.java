package cases.blockinginsynchronized;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

public class ZeroTimeLimitIsFine {
    private BlockingQueue<String> orders;
    private CountDownLatch opened;

    public synchronized String next() throws InterruptedException {
        return opened.await(0, TimeUnit.SECONDS) ? orders.poll(0L, TimeUnit.SECONDS) : null;
    }
}
