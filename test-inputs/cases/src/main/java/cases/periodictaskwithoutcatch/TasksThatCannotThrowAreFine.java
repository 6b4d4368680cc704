package cases.periodictaskwithoutcatch;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

public class TasksThatCannotThrowAreFine {
    private final AtomicInteger requests = new AtomicInteger();
    private volatile long now;

    public void start(ScheduledExecutorService timer) {
        timer.scheduleAtFixedRate(() -> now = System.currentTimeMillis(), 0, 1, TimeUnit.SECONDS);
        timer.scheduleAtFixedRate(() -> requests.set(0), 1, 1, TimeUnit.SECONDS);
    }
}
