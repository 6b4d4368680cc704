package cases.executorleak;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class PeriodicTaskKeepsItsThread implements AutoCloseable {
    private final ScheduledExecutorService ticks = Executors.newScheduledThreadPool(0, task -> new Thread(task, "ticks")); // expect: ExecutorLeak

    public void start(Runnable tick) {
        ticks.scheduleAtFixedRate(tick, 1, 1, TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        System.out.println("closed");
    }
}
