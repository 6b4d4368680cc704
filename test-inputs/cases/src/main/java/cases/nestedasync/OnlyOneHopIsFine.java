package cases.nestedasync;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

public class OnlyOneHopIsFine {
    @Async
    @Service
    @RequiredArgsConstructor
    public static class Previews {
        private final Executor pool;

        public CompletableFuture<Void> both(Runnable small, Runnable large) {
            return CompletableFuture.allOf(start(small), start(large));
        }

        private CompletableFuture<Void> start(Runnable job) {
            return CompletableFuture.runAsync(job, pool);
        }
    }

    @Service
    public static class Stock {
        @Async
        public CompletableFuture<Integer> level(IntSupplier count) {
            return CompletableFuture.completedFuture(count.getAsInt());
        }

        public CompletableFuture<Integer> level(Supplier<Integer> count, Executor pool) {
            return CompletableFuture.supplyAsync(count, pool);
        }

        @Async
        public CompletableFuture<Integer> unavailable() {
            return CompletableFuture.failedFuture(new IllegalStateException("Stocktake in progress"));
        }
    }
}
