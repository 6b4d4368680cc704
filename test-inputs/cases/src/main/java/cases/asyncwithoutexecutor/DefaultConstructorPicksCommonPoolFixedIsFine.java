package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.function.Supplier;

public class DefaultConstructorPicksCommonPoolFixedIsFine {
    private final Function<String, CompletableFuture<String>> stub;
    private final Executor executor;

    public DefaultConstructorPicksCommonPoolFixedIsFine(Function<String, CompletableFuture<String>> stub) {
        this.stub = stub;
        this.executor = ForkJoinPool.commonPool();
    }

    public DefaultConstructorPicksCommonPoolFixedIsFine(Executor executor, Function<String, CompletableFuture<String>> stub) {
        this.stub = stub;
        this.executor = executor;
    }

    public CompletableFuture<String> query(String text) {
        return AttemptsFixed.twice(() -> stub.apply(text), executor);
    }
}

final class AttemptsFixed {
    static <T> CompletableFuture<T> twice(Supplier<CompletableFuture<T>> remote, Executor executor) {
        return remote.get()
                .handleAsync((value, failure) -> failure == null ? CompletableFuture.completedFuture(value) : remote.get(), executor)
                .thenComposeAsync(Function.identity(), executor);
    }
}
