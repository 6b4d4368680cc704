package cases.permitnotreleased;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

public class TaskReleasesOnlyOnSuccess {
    public void uploadAll(List<Runnable> parts, Executor pool) throws InterruptedException {
        Semaphore window = new Semaphore(4);
        for (Runnable part : parts) {
            window.acquire(); // expect: PermitNotReleased
            pool.execute(() -> {
                part.run();
                window.release();
            });
        }
    }

    public void send(Semaphore window, Supplier<CompletableFuture<Void>> call) {
        window.acquireUninterruptibly(); // expect: PermitNotReleased
        call.get().thenRun(window::release);
    }
}
