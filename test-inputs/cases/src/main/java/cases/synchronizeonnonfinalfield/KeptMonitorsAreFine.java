package cases.synchronizeonnonfinalfield;

import java.util.ArrayList;
import java.util.List;

public class KeptMonitorsAreFine {
    private static Object global = new Object();
    private Object initialised = new Object();
    private Object constructed;
    private Object prepared;
    private Object injected;
    private volatile List<String> lines = new ArrayList<>();

    public KeptMonitorsAreFine() {
        constructed = new Object();
        prepare();
    }

    private void prepare() {
        prepared = new Object();
    }

    public void setInjected(Object injected) {
        this.injected = injected;
    }

    public void run(Runnable job) {
        synchronized (global) {
            job.run();
        }
        synchronized (initialised) {
            job.run();
        }
        synchronized (constructed) {
            job.run();
        }
        synchronized (prepared) {
            job.run();
        }
        synchronized (injected) {
            job.run();
        }
    }

    public void reset() {
        lines = new ArrayList<>();
    }

    public void add(String line) {
        List<String> current = lines;
        synchronized (current) {
            current.add(line);
        }
    }
}
