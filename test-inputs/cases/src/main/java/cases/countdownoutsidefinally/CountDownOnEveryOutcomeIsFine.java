package cases.countdownoutsidefinally;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import lombok.Cleanup;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class CountDownOnEveryOutcomeIsFine {
    public void catchAll(Runnable work, CountDownLatch done, Executor pool) {
        pool.execute(() -> {
            try {
                work.run();
            } catch (Throwable failure) {
                log.error("Step failed", failure);
            }
            done.countDown();
        });
    }

    public void onCompletion(Runnable work, CountDownLatch done, Executor pool) {
        CompletableFuture.runAsync(work, pool).whenComplete((ignored, failure) -> done.countDown());
    }

    public void throughHelper(Runnable work, CountDownLatch done, Executor pool) {
        pool.execute(() -> {
            try {
                work.run();
            } finally {
                finish(done);
            }
        });
    }

    public void withCleanup(Runnable work, CountDownLatch done, Executor pool) {
        pool.execute(() -> {
            @Cleanup("countDown") CountDownLatch latch = done;
            work.run();
        });
    }

    private void finish(CountDownLatch done) {
        done.countDown();
    }
}
