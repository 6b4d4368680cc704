package cases.recursivemapupdate;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

public class FunctionIsLentToCache {
    private final Map<String, Integer> values = new ConcurrentHashMap<>();

    public int length(String name) {
        return cached(name, key -> key.isEmpty() ? 0 : length(key.substring(1)) + 1);
    }

    private int cached(String name, Function<String, Integer> loader) {
        return values.computeIfAbsent(name, loader); // expect: RecursiveMapUpdate
    }
}
