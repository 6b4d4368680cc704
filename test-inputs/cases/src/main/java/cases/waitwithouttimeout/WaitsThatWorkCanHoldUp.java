package cases.waitwithouttimeout;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;

public class WaitsThatWorkCanHoldUp implements Runnable {
    private final CountDownLatch warm = new CountDownLatch(1);
    private final CountDownLatch stopped = new CountDownLatch(1);
    private Runnable loadPrices;
    private Function<String, CompletableFuture<String>> carrier;

    @Override
    public void run() {
        loadPrices.run();
        warm.countDown();
        loadPrices.run();
    }

    public void awaitWarm() throws InterruptedException {
        warm.await(); // note: WaitWithoutTimeout
    }

    public void stop() throws InterruptedException {
        stopped.await(); // note: WaitWithoutTimeout
    }

    public CompletableFuture<String> labelAsync(String parcel) {
        return carrier.apply(parcel);
    }

    public String label(String parcel) {
        return labelAsync(parcel).join(); // expect: WaitWithoutTimeout
    }
}
