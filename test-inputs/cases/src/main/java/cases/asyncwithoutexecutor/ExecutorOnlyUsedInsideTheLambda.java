package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

public class ExecutorOnlyUsedInsideTheLambda {
    public CompletableFuture<Void> fanOut(CompletableFuture<Runnable> job, Executor workers) {
        return job.thenAcceptAsync(workers::execute); // expect: AsyncWithoutExecutor
    }

    public CompletableFuture<Executor> choose(Executor workers) {
        return CompletableFuture.supplyAsync(() -> workers); // expect: AsyncWithoutExecutor
    }
}
