package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

public class SubclassCallsInheritedAsyncStage extends CompletableFuture<String> {
    public CompletableFuture<Void> onDelivered(Consumer<String> listener) {
        return thenAcceptAsync(listener); // expect: AsyncWithoutExecutor
    }

    public CompletableFuture<Void> onClosed(Runnable listener) {
        return super.thenRunAsync(listener); // expect: AsyncWithoutExecutor
    }
}
