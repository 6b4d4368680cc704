package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

public class VirtualThreadExecutorsAreFine {
    public String perTask(Supplier<String> call) {
        try (var virtual = Executors.newVirtualThreadPerTaskExecutor()) {
            return CompletableFuture.supplyAsync(call, virtual).thenApplyAsync(String::strip, virtual).join();
        }
    }

    public CompletableFuture<Void> byReference(Runnable job) {
        return CompletableFuture.runAsync(job, Thread::startVirtualThread);
    }
}
