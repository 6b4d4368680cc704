package cases.ignoredasyncfailure;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;

@Slf4j
@RequiredArgsConstructor
public class ChainsThatEndInAHandlerAreFine {
    private final Executor pool;

    public void whenComplete(Runnable sync) {
        CompletableFuture.runAsync(sync, pool).whenComplete((ignored, failure) -> {
            if (failure != null) {
                log.error("Sync failed", failure);
            }
        });
    }

    public void handledInNextStatement(Supplier<String> order) {
        CompletableFuture<String> placed = CompletableFuture.supplyAsync(order, pool);
        placed.handleAsync((id, failure) -> report(failure), pool);
    }

    public void joined(Runnable sync) {
        CompletableFuture.runAsync(sync, pool).join();
    }

    public void completedByHand(CompletableFuture<String> reply) {
        reply.complete("done");
        reply.cancel(false);
    }

    public CompletableFuture<String> limited(CompletableFuture<String> reply) {
        reply.orTimeout(5, TimeUnit.SECONDS);
        return reply;
    }

    private boolean report(Throwable failure) {
        log.info("Order finished", failure);
        return failure == null;
    }
}
