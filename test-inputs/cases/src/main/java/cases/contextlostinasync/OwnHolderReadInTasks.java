package cases.contextlostinasync;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.springframework.stereotype.Service;

@Service
public class OwnHolderReadInTasks {
    private final ExecutorService pool = Executors.newFixedThreadPool(4);

    public CompletableFuture<String> banner() {
        return CompletableFuture.supplyAsync(() -> "Welcome to " + CurrentShop.get(), pool); // expect: ContextLostInAsync
    }

    public Future<String> name() {
        return pool.submit(CurrentShop::get); // expect: ContextLostInAsync
    }

    public Future<String> catalogue() {
        return pool.submit(new Callable<String>() {
            @Override
            public String call() {
                return CurrentShop.get() + "/catalogue"; // expect: ContextLostInAsync
            }
        });
    }

    public CompletableFuture<String> laterStage(CompletableFuture<String> sku) {
        return sku.thenApplyAsync(code -> CurrentShop.get() + "/" + code, pool); // expect: ContextLostInAsync
    }
}
