package cases.blockinginsynchronized;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.ExecutorService;

public class VirtualThreadWaitsUnderMonitor {
    private final Object throttle = new Object();

    public synchronized void refresh(Runnable job) throws InterruptedException {
        Thread worker = Thread.ofVirtual().start(job);
        worker.join(Duration.ofSeconds(5)); // expect: BlockingInSynchronized
    }

    public void pace() {
        Thread.startVirtualThread(() -> {
            synchronized (throttle) {
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(100)); // expect: BlockingInSynchronized
            }
        });
    }

    public synchronized void stop(ExecutorService workers) {
        workers.close(); // expect: BlockingInSynchronized
    }
}
