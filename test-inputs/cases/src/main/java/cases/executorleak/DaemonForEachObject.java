package cases.executorleak;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class DaemonForEachObject {
    private static volatile long now;

    static {
        Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "blocks-exit")) // note: ExecutorLeak
                .scheduleAtFixedRate(() -> now = System.currentTimeMillis(), 1, 1, TimeUnit.SECONDS);
    }

    public DaemonForEachObject() {
        ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor(task -> { // expect: ExecutorLeak
            Thread thread = new Thread(task, "clock");
            thread.setDaemon(true);
            return thread;
        });
        ticker.scheduleAtFixedRate(() -> now = System.currentTimeMillis(), 1, 1, TimeUnit.MILLISECONDS);
    }
}
