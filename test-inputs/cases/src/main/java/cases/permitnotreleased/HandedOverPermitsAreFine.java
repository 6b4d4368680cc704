package cases.permitnotreleased;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class HandedOverPermitsAreFine {
    private final Semaphore inFlight = new Semaphore(32);
    private final Executor pool;
    private volatile boolean closed;

    public void checkFirst(Runnable upload) throws InterruptedException {
        if (closed) {
            return;
        }
        inFlight.acquire();
        try {
            pool.execute(() -> runThenRelease(upload));
        } catch (RejectedExecutionException e) {
            inFlight.release();
            throw e;
        }
    }

    public void releaseBeforeReturn(Runnable upload) throws InterruptedException {
        inFlight.acquire();
        if (closed) {
            inFlight.release();
            return;
        }
        pool.execute(new Runnable() {
            @Override
            public void run() {
                try {
                    upload.run();
                } finally {
                    inFlight.release();
                }
            }
        });
    }

    public CompletableFuture<Void> onCompletion(Runnable upload) throws InterruptedException {
        inFlight.acquire();
        return CompletableFuture.runAsync(upload, pool).whenComplete((ignored, failure) -> inFlight.release());
    }

    private void runThenRelease(Runnable upload) {
        try {
            upload.run();
        } finally {
            inFlight.release();
        }
    }
}
