package cases.lockordercycle;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class AlreadyHeldFromAMapIsFine {
    private final Map<String, Gauge> gauges = new ConcurrentHashMap<>();
    private int series;

    public final class Gauge {
        private int own;

        public synchronized void add() {
            own++;
            register();
        }

        synchronized int size() {
            return own;
        }
    }

    synchronized void register() {
        series++;
    }

    public void drop(String name) {
        Gauge gauge = gauges.get(name);
        synchronized (gauge) {
            synchronized (this) {
                series -= gauge.size();
            }
        }
    }
}
