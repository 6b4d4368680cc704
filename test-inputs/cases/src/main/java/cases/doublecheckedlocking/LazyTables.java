package cases.doublecheckedlocking;

import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LazyTables {
    private static Properties defaults;
    private final Lock lock = new ReentrantLock();
    private Map<String, Long> prices;
    private Map<String, Long> taxes;
    private Map<String, Long> rates;
    private Map<String, Long> fees;
    private Map<String, Long> limits;
    private boolean loaded;

    public static Properties defaults() {
        if (defaults == null) { // expect: DoubleCheckedLocking
            synchronized (LazyTables.class) {
                if (defaults == null) {
                    defaults = new Properties();
                }
            }
        }
        return defaults;
    }

    public Map<String, Long> prices() {
        Map<String, Long> known = prices;
        if (known == null) { // expect: DoubleCheckedLocking
            synchronized (this) {
                known = prices;
                if (known == null) {
                    prices = known = new HashMap<>();
                }
            }
        }
        return known;
    }

    public Map<String, Long> taxes() {
        if (taxes != null) { // expect: DoubleCheckedLocking
            return taxes;
        }
        synchronized (this) {
            if (taxes == null) {
                taxes = new HashMap<>();
            }
            return taxes;
        }
    }

    public Map<String, Long> rates() {
        if (rates == null) { // expect: DoubleCheckedLocking
            lock.lock();
            try {
                if (rates == null) {
                    rates = new HashMap<>();
                }
            } finally {
                lock.unlock();
            }
        }
        return rates;
    }

    public Map<String, Long> fees() {
        if (fees == null) { // expect: DoubleCheckedLocking
            loadFees();
        }
        return fees;
    }

    private synchronized void loadFees() {
        if (fees == null) {
            fees = new HashMap<>();
        }
    }

    public Map<String, Long> limits() {
        if (!loaded) { // expect: DoubleCheckedLocking
            synchronized (this) {
                if (!loaded) {
                    limits = new HashMap<>();
                    loaded = true;
                }
            }
        }
        return limits;
    }
}
