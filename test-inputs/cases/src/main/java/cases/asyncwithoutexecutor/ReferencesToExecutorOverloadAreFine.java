package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;

public class ReferencesToExecutorOverloadAreFine {
    public BiFunction<Runnable, Executor, CompletableFuture<Void>> launcher() {
        return CompletableFuture::runAsync;
    }

    public BiFunction<Runnable, Executor, CompletableFuture<Void>> after(CompletableFuture<String> login) {
        return login::thenRunAsync;
    }
}
