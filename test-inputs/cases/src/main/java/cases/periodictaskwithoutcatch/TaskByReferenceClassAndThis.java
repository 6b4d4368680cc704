package cases.periodictaskwithoutcatch;

import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class TaskByReferenceClassAndThis implements Runnable {
    private final ScheduledThreadPoolExecutor timer;
    private final RestTemplate rest;

    public void byReference() {
        timer.scheduleAtFixedRate(this::renew, 0, 30, TimeUnit.SECONDS); // expect: PeriodicTaskWithoutCatch
    }

    public void byItself() {
        timer.scheduleWithFixedDelay(this, 0, 30, TimeUnit.SECONDS); // expect: PeriodicTaskWithoutCatch
    }

    public void byClass() {
        Runnable task = new Probe(rest);
        timer.scheduleWithFixedDelay(task, 0, 30, TimeUnit.SECONDS); // expect: PeriodicTaskWithoutCatch
    }

    @Override
    public void run() {
        renew();
    }

    private void renew() {
        rest.put("https://example.com/leases/1", "renew");
    }

    record Probe(RestTemplate rest) implements Runnable {
        @Override
        @SneakyThrows
        public void run() {
            rest.headForHeaders("https://example.com/health");
        }
    }
}
