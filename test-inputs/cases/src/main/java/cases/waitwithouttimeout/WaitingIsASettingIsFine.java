package cases.waitwithouttimeout;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;

public class WaitingIsASettingIsFine extends Thread {
    private final Semaphore lanes = new Semaphore(4);
    private final CountDownLatch go = new CountDownLatch(1);
    private Runnable load;
    private long timeoutMillis;
    private boolean queueUp;

    @Override
    public void run() {
        try {
            go.await();
            load.run();
        } catch (InterruptedException e) {
            interrupt();
        }
    }

    public boolean enter() throws InterruptedException {
        if (queueUp) {
            lanes.acquire();
            return true;
        }
        return lanes.tryAcquire();
    }

    public String reply(CompletableFuture<String> reply) {
        if (timeoutMillis == 0) {
            return reply.join();
        }
        return reply.getNow("");
    }
}
