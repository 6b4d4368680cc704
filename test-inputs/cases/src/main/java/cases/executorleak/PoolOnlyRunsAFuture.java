package cases.executorleak;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

public class PoolOnlyRunsAFuture {
    public String lookUp(Supplier<String> directory) {
        ExecutorService pool = Executors.newFixedThreadPool(2); // expect: ExecutorLeak
        return CompletableFuture.supplyAsync(directory, pool).join();
    }
}
