package cases.periodictaskwithoutcatch;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;

public class WatchdogsAreFine {
    private final Beats beats = new Beats();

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

    public void count(ScheduledExecutorService timer) {
        timer.scheduleAtFixedRate(beats::tick, 1, 1, TimeUnit.SECONDS);
    }
}

final class Beats {
    private final RisingCounter counter = new RisingCounter();

    void tick() {
        counter.add(1);
    }
}

final class RisingCounter {
    private final AtomicLong value = new AtomicLong();

    void add(int step) {
        if (step < 0) {
            throw new IllegalArgumentException("step");
        }
        value.addAndGet(step);
    }
}
