package cases.ignoredasyncfailure;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

public class FailingTaskThroughAHelper {
    private ExecutorService pool;

    private Future<?> inBackground(Runnable task) {
        return pool.submit(task);
    }

    public void notifyOf(Runnable listener) {
        inBackground(() -> listener.run()); // expect: IgnoredAsyncFailure
    }
}
