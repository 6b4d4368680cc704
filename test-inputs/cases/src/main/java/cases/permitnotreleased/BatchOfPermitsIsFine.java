package cases.permitnotreleased;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;

public class BatchOfPermitsIsFine {
    private final Semaphore slots = new Semaphore(32);

    public boolean dispatch(List<Runnable> jobs, Executor executor) {
        if (!slots.tryAcquire(jobs.size())) {
            return false;
        }
        int refused = 0;
        for (Runnable job : jobs) {
            try {
                CompletableFuture.runAsync(job, executor).whenComplete((result, failure) -> slots.release());
            } catch (RuntimeException e) {
                refused++;
            }
        }
        if (refused > 0) {
            slots.release(refused);
        }
        return true;
    }
}
