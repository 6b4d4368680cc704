package cases.samepoolwait;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

public class FuturesJoinedOnTheirOwnPool {
    private final ExecutorService pool =
            new ThreadPoolExecutor(4, 4, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(100));

    public CompletableFuture<String> page(Supplier<String> header) {
        return CompletableFuture.supplyAsync(() -> {
            return CompletableFuture.supplyAsync(header, pool).join() + " body"; // expect: SamePoolWait
        }, pool);
    }

    public CompletableFuture<Void> after(CompletableFuture<String> order, Runnable pick, Runnable bill) {
        return order.thenRunAsync(() -> {
            CompletableFuture<Void> picked = CompletableFuture.runAsync(pick, pool);
            CompletableFuture<Void> billed = CompletableFuture.runAsync(bill, this.pool);
            CompletableFuture.allOf(picked, billed).join(); // expect: SamePoolWait
        }, pool);
    }

    public Future<Integer> batch(List<Callable<String>> rows) {
        return pool.submit(() -> pool.invokeAll(rows).size()); // expect: SamePoolWait
    }
}
