package cases.blockinginsynchronized;

public class HelperWaitsOnTheSameMonitorIsFine {
    private int credits;

    public synchronized void spend() throws InterruptedException {
        awaitCredit();
        credits--;
    }

    public synchronized void spendWithin(long millis) throws InterruptedException {
        synchronized (this) {
            while (credits == 0) {
                this.wait(millis);
            }
            credits--;
        }
    }

    public synchronized void grant() {
        credits++;
        notifyAll();
    }

    private void awaitCredit() throws InterruptedException {
        while (credits == 0) {
            wait();
        }
    }
}
