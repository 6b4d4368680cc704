package cases.asyncwithoutexecutor;

import static java.util.concurrent.CompletableFuture.delayedExecutor;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

public class DelayedOnOwnPoolByImportIsFine {
    public CompletableFuture<String> poll(Supplier<String> status, int attempt) {
        return supplyAsync(status, delayedExecutor(1L << attempt, TimeUnit.SECONDS, SharedPools.REPORTS));
    }
}
