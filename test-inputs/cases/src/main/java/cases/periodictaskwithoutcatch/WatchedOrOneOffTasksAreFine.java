package cases.periodictaskwithoutcatch;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

@RequiredArgsConstructor
public class WatchedOrOneOffTasksAreFine {
    private final ScheduledExecutorService timer;
    private final JdbcTemplate jdbc;

    public void watched() throws InterruptedException, ExecutionException {
        ScheduledFuture<?> purges = timer.scheduleAtFixedRate(this::purge, 0, 1, TimeUnit.SECONDS);
        purges.get();
    }

    public ScheduledFuture<?> returned() {
        return timer.scheduleWithFixedDelay(this::purge, 0, 1, TimeUnit.SECONDS);
    }

    public void once() {
        timer.schedule(this::purge, 1, TimeUnit.SECONDS);
    }

    public void springLogsAndGoesOn(ThreadPoolTaskScheduler scheduler) {
        scheduler.scheduleAtFixedRate(this::purge, Duration.ofSeconds(1));
    }

    private void purge() {
        jdbc.update("delete from nonce");
    }
}
