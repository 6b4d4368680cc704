package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

public class AnonymousFutureWithOwnExecutorIsFine {
    public CompletableFuture<String> load(Supplier<String> source, Executor io) {
        var result = new CompletableFuture<String>() {
            @Override
            public Executor defaultExecutor() {
                return io;
            }
        };
        return result.completeAsync(source);
    }
}
