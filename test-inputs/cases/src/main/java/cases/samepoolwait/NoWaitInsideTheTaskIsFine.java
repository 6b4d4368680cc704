package cases.samepoolwait;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class NoWaitInsideTheTaskIsFine {
    private final ExecutorService pool = Executors.newFixedThreadPool(4);

    public CompletableFuture<String> composed(Supplier<String> user, UnaryOperator<String> profile) {
        return CompletableFuture.supplyAsync(user, pool)
                .thenComposeAsync(id -> CompletableFuture.supplyAsync(() -> profile.apply(id), pool), pool);
    }

    public void followUp(Runnable first, Runnable second) {
        pool.execute(() -> {
            first.run();
            pool.execute(second);
        });
    }

    public String callerWaits(Callable<String> first, Callable<String> second)
            throws InterruptedException, ExecutionException {
        Future<String> left = pool.submit(first);
        Future<String> right = pool.submit(second);
        return left.get() + right.get();
    }

    public CompletableFuture<String> joinedOnceAllAreDone(Supplier<String> first, Supplier<String> second) {
        CompletableFuture<String> left = CompletableFuture.supplyAsync(first, pool);
        CompletableFuture<String> right = CompletableFuture.supplyAsync(second, pool);
        return CompletableFuture.allOf(left, right).thenApplyAsync(done -> left.join() + right.join(), pool);
    }
}
