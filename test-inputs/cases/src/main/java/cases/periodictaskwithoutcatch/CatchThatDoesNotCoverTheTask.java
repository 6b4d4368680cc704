package cases.periodictaskwithoutcatch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.jdbc.core.JdbcTemplate;

@Slf4j
@RequiredArgsConstructor
public class CatchThatDoesNotCoverTheTask {
    private final ScheduledExecutorService timer;
    private final JdbcTemplate jdbc;

    public void checkedOnly(Path file) {
        timer.scheduleWithFixedDelay(() -> { // expect: PeriodicTaskWithoutCatch
            try {
                jdbc.update("insert into reading values (?)", Files.readString(file));
            } catch (IOException e) {
                log.warn("No reading", e);
            }
        }, 0, 1, TimeUnit.SECONDS);
    }

    public void rethrown() {
        timer.scheduleAtFixedRate(() -> { // expect: PeriodicTaskWithoutCatch
            try {
                jdbc.update("delete from nonce");
            } catch (RuntimeException e) {
                log.error("Purge failed", e);
                throw e;
            }
        }, 0, 1, TimeUnit.SECONDS);
    }

    public void workBeforeTry(Consumer<Long> gauge) {
        timer.scheduleAtFixedRate(() -> { // expect: PeriodicTaskWithoutCatch
            Long open = jdbc.queryForObject("select count(*) from ticket", Long.class);
            try {
                gauge.accept(open);
            } catch (Exception e) {
                log.error("Gauge failed", e);
            }
        }, 0, 1, TimeUnit.SECONDS);
    }

    public void finallyOnly() {
        timer.scheduleAtFixedRate(() -> { // expect: PeriodicTaskWithoutCatch
            try {
                jdbc.update("delete from lease");
            } finally {
                log.debug("Leases purged");
            }
        }, 0, 1, TimeUnit.SECONDS);
    }
}
