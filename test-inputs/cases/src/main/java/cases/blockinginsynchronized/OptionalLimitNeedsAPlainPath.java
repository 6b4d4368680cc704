package cases.blockinginsynchronized;

import java.util.concurrent.Semaphore;

public class OptionalLimitNeedsAPlainPath {
    private final Semaphore places;

    public OptionalLimitNeedsAPlainPath(int capacity) {
        places = capacity > 0 ? new Semaphore(capacity) : null;
    }

    public synchronized void admit() throws InterruptedException {
        takePlace(); // expect: BlockingInSynchronized
    }

    public synchronized void readmit(boolean left) throws InterruptedException {
        takePlaceIf(left);
    }

    private void takePlaceIf(boolean needed) throws InterruptedException {
        if (needed) {
            takePlace();
        }
    }

    private void takePlace() throws InterruptedException {
        if (places != null) {
            places.acquire();
        }
    }
}
