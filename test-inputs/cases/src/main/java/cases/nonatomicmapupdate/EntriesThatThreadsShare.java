package cases.nonatomicmapupdate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public class EntriesThatThreadsShare {
    private static final Map<String, List<String>> SEATS = new ConcurrentHashMap<>();
    private final Map<ClassLoader, Integer> loadsByLoader = new ConcurrentHashMap<>();

    public void loaded() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        loadsByLoader.put(loader, loadsByLoader.getOrDefault(loader, 0) + 1); // expect: NonAtomicMapUpdate
    }

    protected static Map<String, List<String>> seats() {
        return SEATS;
    }

    public static List<String> seatsOf(String show) {
        Map<String, List<String>> seats = seats();
        if (!seats.containsKey(show)) {
            List<String> free = new ArrayList<>();
            seats.putIfAbsent(show, free); // expect: NonAtomicMapUpdate
            return free;
        }
        return seats.get(show);
    }
}
