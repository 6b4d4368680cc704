package cases.executorleak;

import jakarta.annotation.PreDestroy;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class PoolsMadeForEachRequest {
    private static final ExecutorService SHARED = Executors.newFixedThreadPool(2);
    private ScheduledExecutorService reminders;
    private Timer watchdog;

    @GetMapping("/export")
    public void export(Runnable page) {
        new Export().start(page);
    }

    @GetMapping("/remind")
    public void remind(Runnable reminder) {
        reminders = Executors.newScheduledThreadPool(1); // expect: ExecutorLeak
        reminders.schedule(reminder, 1, TimeUnit.MINUTES);
    }

    @GetMapping("/watch")
    public void watch(TimerTask check) {
        startWatchdog();
        watchdog.schedule(check, 0, 1000);
    }

    private void startWatchdog() {
        watchdog = new Timer("watchdog"); // expect: ExecutorLeak
    }

    @GetMapping("/later")
    public void later(TimerTask task) {
        new Timer(true).schedule(task, 1000); // expect: ExecutorLeak
    }

    @Scheduled(fixedDelay = 1000)
    void sweep() {
        new Sweep().start(() -> SHARED.execute(Thread::yield));
    }

    @PreDestroy
    void stop() {
        reminders.shutdown();
        watchdog.cancel();
    }

    static class Export {
        private final ExecutorService pages = Executors.newFixedThreadPool(2); // expect: ExecutorLeak

        void start(Runnable page) {
            pages.execute(page);
        }
    }

    static class Sweep {
        private ScheduledExecutorService steps;

        void start(Runnable step) {
            steps = Executors.newScheduledThreadPool(1); // expect: ExecutorLeak
            steps.schedule(step, 1, TimeUnit.SECONDS);
        }
    }

    @Component
    @org.springframework.web.context.annotation.RequestScope
    static class Progress {
        private final Timer ticks = new Timer(); // expect: ExecutorLeak

        public void report(TimerTask tick) {
            ticks.schedule(tick, 100);
        }
    }
}
