package cases.lockordercycle;

public class FirstUseIsFine {
    private final Object archive = new Object();
    private volatile StringBuilder settings;
    private int entries;

    public synchronized void sweep() {
        synchronized (archive) {
            entries = 0;
        }
    }

    public void store() {
        synchronized (archive) {
            entries += settings().length();
        }
    }

    public StringBuilder settings() {
        if (settings == null) {
            synchronized (this) {
                if (settings == null) {
                    settings = new StringBuilder();
                }
            }
        }
        return settings;
    }
}
