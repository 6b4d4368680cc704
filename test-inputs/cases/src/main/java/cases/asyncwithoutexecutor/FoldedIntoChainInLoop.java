package cases.asyncwithoutexecutor;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import lombok.val;

public class FoldedIntoChainInLoop {
    public CompletableFuture<Void> migrate(List<Runnable> steps) {
        val start = CompletableFuture.<Void>completedFuture(null);
        CompletableFuture<Void> chain = start.thenRunAsync(steps.get(0)); // expect: AsyncWithoutExecutor
        for (Runnable step : steps.subList(1, steps.size())) {
            chain = chain.thenRunAsync(step); // expect: AsyncWithoutExecutor
        }
        return chain;
    }
}
