package cases.blockinginsynchronized;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class TimedQueueCallsAndFreshFuture {
    private final BlockingQueue<String> jobs;
    private final ExecutorService pool;
    private int accepted;

    public synchronized void accept(String job) throws InterruptedException {
        if (jobs.offer(job, 5, TimeUnit.SECONDS)) { // expect: BlockingInSynchronized
            accepted++;
        }
    }

    public synchronized void force(String job) throws InterruptedException {
        jobs.put(job); // expect: BlockingInSynchronized
        accepted++;
    }

    public synchronized void recount(Callable<Integer> count) throws InterruptedException, ExecutionException {
        Future<Integer> result = pool.submit(count);
        accepted = result.get(); // expect: BlockingInSynchronized
    }
}
