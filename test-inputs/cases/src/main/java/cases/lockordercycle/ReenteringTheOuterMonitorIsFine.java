package cases.lockordercycle;

public class ReenteringTheOuterMonitorIsFine {
    private final Object history = new Object();
    private int moves;

    public synchronized void play() {
        synchronized (history) {
            count();
        }
    }

    private synchronized void count() {
        moves++;
    }
}
