package cases.periodictaskwithoutcatch;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class FutureKeptOnlyToCancel {
    private final JdbcTemplate jdbc;
    private ScheduledFuture<?> sweep;

    public void start(ScheduledExecutorService timer) {
        sweep = timer.scheduleAtFixedRate(() -> jdbc.update("delete from upload"), 1, 1, TimeUnit.HOURS); // expect: PeriodicTaskWithoutCatch
    }

    public void stop() {
        sweep.cancel(false);
    }
}
