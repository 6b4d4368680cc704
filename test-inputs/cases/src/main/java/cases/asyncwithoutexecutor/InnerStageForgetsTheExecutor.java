package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class InnerStageForgetsTheExecutor {
    private final Executor lookups;

    public CompletableFuture<String> address(CompletableFuture<String> customer, UnaryOperator<String> directory) {
        return customer.thenComposeAsync(id -> {
            return CompletableFuture.supplyAsync(() -> directory.apply(id)); // expect: AsyncWithoutExecutor
        }, lookups);
    }
}
