package cases.waitwithouttimeout;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;

public class WaitsThatHoldUpNobodyAreFine {
    private final CountDownLatch go = new CountDownLatch(1);
    private final Semaphore bindLock = new Semaphore(1);
    private Runnable work;

    public static void main(String[] args) throws InterruptedException {
        awaitAll(List.of(new Thread(() -> System.out.println("served"))));
    }

    private static void awaitAll(List<Thread> servers) throws InterruptedException {
        for (Thread server : servers) {
            server.start();
            server.join();
        }
    }

    public Thread sender() {
        return new Thread(new Sender());
    }

    private class Sender implements Runnable {
        @Override
        public void run() {
            try {
                work.run();
                go.await();
                work.run();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    public void rebind() throws InterruptedException {
        bindLock.acquire();
        try {
            work.run();
        } finally {
            bindLock.release();
        }
    }

    public int kill(Process process) throws InterruptedException {
        return process.destroyForcibly().waitFor();
    }

    public CompletableFuture<List<String>> collect(List<CompletableFuture<String>> parts) {
        return whenAll(parts).thenApply(done -> parts.stream().map(CompletableFuture::join).toList());
    }

    private static CompletableFuture<Void> whenAll(List<CompletableFuture<String>> parts) {
        return CompletableFuture.allOf(parts.toArray(new CompletableFuture<?>[0]));
    }
}
