package cases.executorleak;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;

public class DefaultSchedulerSurvivesStop {
    private final ScheduledExecutorService scheduler;
    private ScheduledFuture<?> keepAlive;

    public DefaultSchedulerSurvivesStop() {
        this(Executors.newSingleThreadScheduledExecutor()); // expect: ExecutorLeak
    }

    public DefaultSchedulerSurvivesStop(ScheduledExecutorService scheduler) {
        this.scheduler = scheduler;
    }

    public void start(Runnable handshake) {
        keepAlive = scheduler.scheduleAtFixedRate(handshake, 1, 1, TimeUnit.MINUTES);
    }

    public void stop() {
        keepAlive.cancel(true);
    }
}
