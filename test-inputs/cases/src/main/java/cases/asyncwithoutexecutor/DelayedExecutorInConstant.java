package cases.asyncwithoutexecutor;

import static java.util.concurrent.CompletableFuture.delayedExecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

public class DelayedExecutorInConstant {
    private static final Executor DEBOUNCE = delayedExecutor(300, TimeUnit.MILLISECONDS); // expect: AsyncWithoutExecutor

    public void typed(Runnable search) {
        DEBOUNCE.execute(search);
    }

    public CompletableFuture<Void> remind(Runnable reminder) {
        return CompletableFuture.runAsync(reminder, CompletableFuture.delayedExecutor(1, TimeUnit.HOURS)); // expect: AsyncWithoutExecutor
    }
}
