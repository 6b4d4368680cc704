package cases.asyncwithoutexecutor;

import static java.util.concurrent.CompletableFuture.runAsync;
import static java.util.concurrent.CompletableFuture.supplyAsync;
import static java.util.concurrent.ForkJoinPool.commonPool;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

public class StaticallyImportedFactories {
    public CompletableFuture<String> book(Supplier<String> seat) {
        return supplyAsync(seat); // expect: AsyncWithoutExecutor
    }

    public CompletableFuture<Void> release(Runnable seat) {
        return runAsync(seat, commonPool()); // expect: AsyncWithoutExecutor
    }
}
