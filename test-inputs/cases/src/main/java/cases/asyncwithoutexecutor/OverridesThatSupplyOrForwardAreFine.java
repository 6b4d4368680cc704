package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;

public class OverridesThatSupplyOrForwardAreFine {
    @RequiredArgsConstructor
    public static class Traced<T> extends CompletableFuture<T> {
        private final CompletionStage<T> target;
        private final Executor pool;

        @Override
        public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> step) {
            return super.thenApplyAsync(step, pool);
        }

        @Override
        public CompletableFuture<Void> thenRunAsync(Runnable action) {
            return target.thenRunAsync(action).toCompletableFuture();
        }

        @Override
        public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action) {
            CompletableFuture<T> next = super.whenCompleteAsync((value, failure) -> action.accept(value, failure));
            return next;
        }
    }
}
