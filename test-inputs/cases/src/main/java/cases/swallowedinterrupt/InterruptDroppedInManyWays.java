package cases.swallowedinterrupt;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class InterruptDroppedInManyWays {
    public void empty() {
        try {
            Thread.sleep(100);
        } catch (InterruptedException ignored) { // expect: SwallowedInterrupt
        }
    }

    public String multiCatch(Future<String> reply) {
        try {
            return reply.get();
        } catch (InterruptedException | ExecutionException e) { // expect: SwallowedInterrupt
            return "unknown";
        }
    }

    public boolean flagCleared(CountDownLatch ready) {
        try {
            return ready.await(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) { // expect: SwallowedInterrupt
            Thread.interrupted();
            return false;
        }
    }

    public void wrongThread(Thread worker) {
        try {
            worker.join();
        } catch (InterruptedException e) { // expect: SwallowedInterrupt
            worker.interrupt();
        }
    }

    public void helperOnlyLogs(Semaphore slots) {
        try {
            slots.acquire();
        } catch (InterruptedException e) { // expect: SwallowedInterrupt
            report(e);
        }
    }

    private void report(Exception failure) {
        log.warn("Interrupted", failure);
    }
}
