package cases.recursivemapupdate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

public class MapsThatAreReachedIndirectly {
    private static final class Registry {
        static final ConcurrentHashMap<String, String> NAMES = new ConcurrentHashMap<>();

        static void forget(String name) {
            NAMES.remove(name);
        }
    }

    private final Map<String, List<String>> paths = new TreeMap<>();

    public String inOtherClass(String name) {
        return Registry.NAMES.computeIfPresent(name, (key, old) -> { // expect: RecursiveMapUpdate
            Registry.forget(old);
            return old;
        });
    }

    public List<String> byGetter(String name) {
        return paths().computeIfAbsent(name, key -> { // expect: RecursiveMapUpdate
            paths().putIfAbsent("", List.of());
            return new ArrayList<>();
        });
    }

    public List<String> inStream(String name) {
        return paths.computeIfAbsent(name, key -> Arrays.stream(key.split("/")).flatMap(part -> inStream(part).stream()).toList()); // expect: RecursiveMapUpdate
    }

    public List<String> byVariable(String name) {
        Function<String, List<String>> load = key -> paths.remove(key + "/");
        return paths.computeIfAbsent(name, load); // expect: RecursiveMapUpdate
    }

    public String byLocalFunction(Map<String, String> any, String name) {
        return any.computeIfAbsent(name, key -> any.put("", key)); // note: RecursiveMapUpdate
    }

    private Map<String, List<String>> paths() {
        return paths;
    }
}
