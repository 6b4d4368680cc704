package cases.periodictaskwithoutcatch;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.jdbc.core.JdbcTemplate;

@Slf4j
@RequiredArgsConstructor
public class GuardedTasksAreFine {
    private final ScheduledExecutorService timer;
    private final JdbcTemplate jdbc;

    public void wrapped() {
        timer.scheduleAtFixedRate(guarded(this::purge), 0, 1, TimeUnit.SECONDS);
    }

    public void throughRunner() {
        timer.scheduleAtFixedRate(() -> runQuietly(this::purge), 0, 1, TimeUnit.SECONDS);
    }

    public void anonymous() {
        timer.scheduleWithFixedDelay(new Runnable() {
            @Override
            public void run() {
                log.debug("Purging");
                try {
                    purge();
                } catch (RuntimeException e) {
                    log.error("Purge failed", e);
                }
            }
        }, 0, 1, TimeUnit.SECONDS);
    }

    private void purge() {
        jdbc.update("delete from nonce");
    }

    private static Runnable guarded(Runnable task) {
        return () -> runQuietly(task);
    }

    private static void runQuietly(Runnable task) {
        try {
            task.run();
        } catch (Throwable failure) {
            log.error("Periodic task failed", failure);
        }
    }
}
