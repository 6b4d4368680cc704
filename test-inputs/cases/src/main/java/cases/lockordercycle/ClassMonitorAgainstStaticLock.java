package cases.lockordercycle;

import java.util.HashMap;
import java.util.Map;

public class ClassMonitorAgainstStaticLock {
    private static final Map<String, String> DRIVERS = new HashMap<>();
    private static int revision;

    public static synchronized void register(String name, String driver) { // expect-one: LockOrderCycle
        revision++;
        synchronized (DRIVERS) { // expect-one: LockOrderCycle
            DRIVERS.put(name, driver);
        }
    }

    public static void unregister(String name) {
        synchronized (DRIVERS) { // expect-one: LockOrderCycle
            DRIVERS.remove(name);
            bump(); // expect-one: LockOrderCycle
        }
    }

    private static void bump() {
        synchronized (ClassMonitorAgainstStaticLock.class) { // expect-one: LockOrderCycle
            revision++;
        }
    }
}
