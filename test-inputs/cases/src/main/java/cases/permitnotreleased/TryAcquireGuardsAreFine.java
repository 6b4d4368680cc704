package cases.permitnotreleased;

import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

public class TryAcquireGuardsAreFine {
    private final Semaphore searches = new Semaphore(20);

    public Optional<String> shed(Supplier<String> search) {
        if (!searches.tryAcquire()) {
            return Optional.empty();
        }
        try {
            return Optional.of(search.get());
        } finally {
            searches.release();
        }
    }

    public void flagged(Runnable search) throws InterruptedException {
        boolean admitted = false;
        try {
            admitted = searches.tryAcquire(1, TimeUnit.SECONDS);
            if (admitted) {
                search.run();
            }
        } finally {
            if (admitted) {
                done();
            }
        }
    }

    public void awaitIdle() throws InterruptedException {
        searches.acquire(20);
        searches.release(20);
    }

    private void done() {
        searches.release();
    }
}
