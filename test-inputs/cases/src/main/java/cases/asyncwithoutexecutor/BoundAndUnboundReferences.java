package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

public class BoundAndUnboundReferences {
    public Function<Runnable, CompletableFuture<Void>> afterLogin(CompletableFuture<String> login) {
        return login::thenRunAsync; // expect: AsyncWithoutExecutor
    }

    public BiFunction<CompletableFuture<String>, Consumer<String>, CompletableFuture<Void>> subscriber() {
        return CompletableFuture::thenAcceptAsync; // expect: AsyncWithoutExecutor
    }
}
