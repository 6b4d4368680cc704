package cases.lockordercycle;

public class CycleOverlapsAnother {
    private final Object connection = new Object();
    private final Object statement = new Object();
    private final Object cursor = new Object();
    private int rows;

    public void close() {
        synchronized (connection) {
            synchronized (statement) { // expect: LockOrderCycle
                rows = 0;
            }
        }
    }

    public void prepare() {
        synchronized (statement) {
            synchronized (connection) {
                rows++;
            }
        }
    }

    public void reset() {
        synchronized (statement) {
            synchronized (cursor) { // expect: LockOrderCycle
                rows = 0;
            }
        }
    }

    public void fetch() {
        synchronized (cursor) {
            synchronized (connection) {
                rows++;
            }
        }
    }
}
