package cases.waitwithouttimeout;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

public class CallersChoiceIsFine {
    private final CountDownLatch ready = new CountDownLatch(1);
    private final Semaphore turns = new Semaphore(1);
    CountDownLatch debugPause;

    public void awaitReady() throws InterruptedException {
        ready.await();
    }

    public boolean awaitReady(long millis) throws InterruptedException {
        return ready.await(millis, TimeUnit.MILLISECONDS);
    }

    public void takeTurns(int count, long millis) throws InterruptedException {
        if (debugPause != null) {
            debugPause.await();
        }
        for (int i = 0; i < count; i++) {
            if (millis > 0) {
                turns.tryAcquire(millis, TimeUnit.MILLISECONDS);
            } else {
                turns.acquire();
            }
        }
    }
}
