package cases.periodictaskwithoutcatch;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;

public class WatchdogsAreFine {
    public void watch(ScheduledExecutorService timer, Future<?> worker, Logger log) {
        timer.scheduleWithFixedDelay(() -> {
            try {
                if (worker.isDone()) {
                    worker.get();
                }
            } catch (InterruptedException | ExecutionException e) {
                log.error("The worker has died", e);
            }
        }, 1, 1, TimeUnit.MINUTES);
    }
}
