package cases.synchronizeonnonfinalfield;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class ReplacedMonitors {
    private static Map<String, Long> prices = new HashMap<>();
    private List<String> lines = new ArrayList<>();
    private Object session = new Object();
    private Object lazyLock;
    private int uses;

    public static void reload() {
        prices = new HashMap<>();
    }

    public static Long price(String item) {
        synchronized (prices) { // expect: SynchronizeOnNonFinalField
            return prices.get(item);
        }
    }

    public void add(String line) {
        synchronized (lines) { // expect: SynchronizeOnNonFinalField
            lines.add(line);
        }
    }

    public List<String> drain() {
        synchronized (lines) { // expect: SynchronizeOnNonFinalField
            List<String> full = lines;
            lines = new ArrayList<>();
            return full;
        }
    }

    public void renew() {
        session = new Object();
    }

    public void use() {
        synchronized (session) { // expect: SynchronizeOnNonFinalField
            uses++;
        }
    }

    public void useByCopy() {
        Object current = session;
        synchronized (current) { // expect: SynchronizeOnNonFinalField
            uses++;
        }
    }

    public void useLazily() {
        if (lazyLock == null) {
            lazyLock = new Object();
        }
        synchronized (lazyLock) { // expect: SynchronizeOnNonFinalField
            uses++;
        }
    }
}
