package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

public class FutureBoundByPattern {
    public record Pending(CompletableFuture<String> reply) {
    }

    public CompletionStage<String> text(Object result) {
        return switch (result) {
            case Pending(var reply) -> reply.thenApplyAsync(String::strip); // expect: AsyncWithoutExecutor
            case CompletionStage<?> stage -> stage.thenApplyAsync(Object::toString); // expect: AsyncWithoutExecutor
            default -> CompletableFuture.completedStage(result.toString());
        };
    }

    public void fromVirtualThread(Runnable job) {
        Thread.startVirtualThread(() -> CompletableFuture.runAsync(job).join()); // expect: AsyncWithoutExecutor
    }
}
