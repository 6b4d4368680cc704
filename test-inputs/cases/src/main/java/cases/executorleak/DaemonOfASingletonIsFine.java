package cases.executorleak;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class DaemonOfASingletonIsFine {
    public static final DaemonOfASingletonIsFine CLOCK = new DaemonOfASingletonIsFine();
    private volatile long now;

    private DaemonOfASingletonIsFine() {
        tick();
    }

    private void tick() {
        ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor(task -> {
            Thread thread = new Thread(task, "clock");
            thread.setDaemon(true);
            return thread;
        });
        ticker.scheduleAtFixedRate(() -> now = System.currentTimeMillis(), 1, 1, TimeUnit.MILLISECONDS);
    }
}
