package cases.executorleak;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class PoolUsedInlineAndForgotten {
    public void notifyLater(Runnable notice) {
        Executors.newSingleThreadExecutor().execute(notice); // expect: ExecutorLeak
    }

    public void expireLater(Runnable expiry) {
        var timer = Executors.newScheduledThreadPool(1); // expect: ExecutorLeak
        timer.schedule(expiry, 10, TimeUnit.SECONDS);
    }

    public List<Future<Long>> priceAll(List<Callable<Long>> quotes) throws InterruptedException {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(4, 4, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(100)); // expect: ExecutorLeak
        pool.prestartAllCoreThreads();
        return pool.invokeAll(quotes);
    }
}
