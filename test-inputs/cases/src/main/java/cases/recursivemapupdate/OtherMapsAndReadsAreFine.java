package cases.recursivemapupdate;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;

public class OtherMapsAndReadsAreFine {
    private final Map<String, Integer> depths = new HashMap<>();
    private final Map<String, Integer> lengths = new HashMap<>();
    private final Map<Integer, Long> sorted = new ConcurrentSkipListMap<>();
    private final Map<String, Map<String, Integer>> nested = new HashMap<>();
    private final Map<String, String> jobs = new ConcurrentHashMap<>();
    private OtherMapsAndReadsAreFine parent;

    public int depth(String name) {
        return depths.computeIfAbsent(name, key -> parent == null ? 0 : parent.depth(key) + 1);
    }

    public int id(String name) {
        return lengths.computeIfAbsent(name, key -> lengths.size() + lengths.getOrDefault("", 0));
    }

    public int both(String name) {
        return lengths.computeIfAbsent(name, key -> store(depths, key));
    }

    private static int store(Map<String, Integer> map, String key) {
        map.put(key, 0);
        return 0;
    }

    public long inSkipList(int n) {
        return n < 2 ? 1 : sorted.computeIfAbsent(n, key -> key * inSkipList(key - 1));
    }

    public int inTurn(String outer, String inner) {
        return nested.computeIfAbsent(outer, key -> new HashMap<>()).computeIfAbsent(inner, String::length);
    }

    public void later(String name, Executor pool) {
        jobs.computeIfAbsent(name, key -> {
            pool.execute(() -> jobs.remove(key));
            return key;
        });
    }
}
