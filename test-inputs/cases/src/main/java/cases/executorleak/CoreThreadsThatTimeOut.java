package cases.executorleak;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

public class CoreThreadsThatTimeOut {
    public void timesOut(Runnable job) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(2, 2, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(2));
        pool.allowCoreThreadTimeOut(true);
        pool.execute(job);
    }

    public void stays(Runnable job) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(2, 2, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(2)); // expect: ExecutorLeak
        pool.allowCoreThreadTimeOut(false);
        pool.execute(job);
    }

    public void keptAwake(Runnable job) {
        ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(1); // expect: ExecutorLeak
        pool.allowCoreThreadTimeOut(true);
        pool.scheduleAtFixedRate(job, 1, 1, TimeUnit.SECONDS);
    }

    public void fromFactory(Runnable job) {
        shortLived().execute(job);
    }

    private static ThreadPoolTaskExecutor shortLived() {
        ThreadPoolTaskExecutor pool = new ThreadPoolTaskExecutor();
        pool.setAllowCoreThreadTimeOut(true);
        pool.initialize();
        return pool;
    }

    public void drains(Runnable job) {
        ThreadPoolTaskExecutor pool = new ThreadPoolTaskExecutor();
        pool.initialize();
        pool.execute(job);
        pool.initiateShutdown();
    }
}
