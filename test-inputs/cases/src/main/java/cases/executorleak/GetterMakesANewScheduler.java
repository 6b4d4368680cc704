package cases.executorleak;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class GetterMakesANewScheduler implements AutoCloseable {
    static ScheduledExecutorService scheduler() {
        return Executors.newScheduledThreadPool(2);
    }

    public void start(Runnable refresh) {
        scheduler().scheduleWithFixedDelay(refresh, 1, 1, TimeUnit.SECONDS); // expect: ExecutorLeak
    }

    @Override
    public void close() {
        scheduler().shutdown();
    }
}
