package cases.blockinginsynchronized;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class NonWaitingConcurrencyCallsAreFine {
    private final BlockingQueue<String> jobs;
    private final CountDownLatch drained;
    private final Semaphore slots;

    public synchronized List<String> rotate(String job, CompletableFuture<String> hint, Thread worker) {
        List<String> batch = new ArrayList<>();
        if (!jobs.offer(job) && slots.tryAcquire()) {
            batch.add(jobs.poll());
            jobs.drainTo(batch);
            slots.release();
        }
        batch.add(hint.getNow("none"));
        hint.cancel(true);
        worker.interrupt();
        drained.countDown();
        return batch;
    }
}
