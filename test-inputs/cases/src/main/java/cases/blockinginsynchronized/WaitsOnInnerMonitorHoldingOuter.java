package cases.blockinginsynchronized;

public class WaitsOnInnerMonitorHoldingOuter {
    private final Object slot = new Object();
    private boolean free;
    private int parked;

    public synchronized void park() throws InterruptedException {
        synchronized (slot) {
            while (!free) {
                slot.wait(); // expect: BlockingInSynchronized
            }
            free = false;
        }
        parked++;
    }

    public void leave() {
        synchronized (slot) {
            free = true;
            slot.notifyAll();
        }
    }
}
