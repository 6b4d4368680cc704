package cases.silentrejection;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class EmptyLambdaHandlers {
    private static final RejectedExecutionHandler IGNORE = (task, pool) -> {}; // note: SilentRejection

    public ExecutorService refunds() {
        return new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(10),
                (task, pool) -> { /* try again tomorrow */ }); // expect: SilentRejection
    }

    public static RejectedExecutionHandler ignoring() {
        return IGNORE;
    }
}
