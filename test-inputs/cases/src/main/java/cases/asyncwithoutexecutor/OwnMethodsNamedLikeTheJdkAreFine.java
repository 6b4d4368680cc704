package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class OwnMethodsNamedLikeTheJdkAreFine {
    private final Executor pool;

    public CompletableFuture<String> title(Supplier<String> page) {
        return supplyAsync(page);
    }

    private <T> CompletableFuture<T> supplyAsync(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, pool);
    }
}
