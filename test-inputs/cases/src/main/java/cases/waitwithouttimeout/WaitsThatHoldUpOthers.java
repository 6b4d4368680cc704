package cases.waitwithouttimeout;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

public class WaitsThatHoldUpOthers {
    private final CountDownLatch go = new CountDownLatch(1);
    private final Semaphore doorLocks = new Semaphore(8);
    private Runnable work;

    public static void main(String[] args) throws InterruptedException {
        finish(Thread.currentThread());
    }

    public void close(Thread writer) throws InterruptedException {
        finish(writer);
    }

    private static void finish(Thread writer) throws InterruptedException {
        writer.join(); // expect: WaitWithoutTimeout
    }

    public Future<Object> onSharedPool(ExecutorService pool) {
        return pool.submit(() -> {
            go.await(); // expect: WaitWithoutTimeout
            work.run();
            return null;
        });
    }

    public Thread poller(Supplier<CompletableFuture<String>> remote) {
        return new Thread(() -> System.out.println(remote.get().join())); // expect: WaitWithoutTimeout
    }

    public void enter() throws InterruptedException {
        doorLocks.acquire(); // note: WaitWithoutTimeout
    }

    public int stop(Process process) throws InterruptedException {
        process.destroy();
        return process.waitFor(); // expect: WaitWithoutTimeout
    }

    public CompletableFuture<List<String>> collect(List<CompletableFuture<String>> parts) {
        return firstOfAll(parts).thenApply(done -> parts.stream().map(CompletableFuture::join).toList()); // expect: WaitWithoutTimeout
    }

    private static CompletableFuture<Object> firstOfAll(List<CompletableFuture<String>> parts) {
        return CompletableFuture.anyOf(parts.toArray(new CompletableFuture<?>[0]));
    }
}
