package cases.permitnotreleased;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class ReturnBeforeHandOver {
    private final Semaphore inFlight = new Semaphore(32);
    private final Executor pool;
    private volatile boolean closed;

    public void toTask(Runnable upload) throws InterruptedException {
        inFlight.acquire(); // expect: PermitNotReleased
        if (closed) {
            return;
        }
        pool.execute(() -> {
            try {
                upload.run();
            } finally {
                inFlight.release();
            }
        });
    }

    public CompletableFuture<String> toCallback(String payload, Function<String, CompletableFuture<String>> client) {
        if (!inFlight.tryAcquire()) { // expect: PermitNotReleased
            return CompletableFuture.failedFuture(new IllegalStateException("Too many calls"));
        }
        if (payload.isEmpty()) {
            return CompletableFuture.completedFuture("");
        }
        return client.apply(payload).whenComplete((reply, failure) -> inFlight.release());
    }
}
