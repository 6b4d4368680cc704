package cases.nonatomicmapupdate;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;
import java.util.regex.Pattern;

public class OwnEntriesAndPatternsAreFine {
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();
    private static final Map<String, Object> LAYOUTS = new ConcurrentHashMap<>();
    private final Map<Long, Integer> depthByThread = new ConcurrentHashMap<>();
    private final ThreadLocal<ConcurrentMap<String, Integer>> calls = ThreadLocal.withInitial(ConcurrentHashMap::new);

    public static Pattern pattern(String regex) {
        Pattern pattern = PATTERNS.get(regex);
        if (pattern == null) {
            pattern = Pattern.compile(regex);
            PATTERNS.put(regex, pattern);
        }
        return pattern;
    }

    public static Object layout(String name, Function<String, Object> loader) {
        Object layout = LAYOUTS.get(name);
        if (layout == null) {
            layout = loader.apply(name);
            makeRoom();
            LAYOUTS.put(name, layout);
        }
        return layout;
    }

    private static void makeRoom() {
        if (LAYOUTS.size() > 100) {
            LAYOUTS.remove(LAYOUTS.keySet().iterator().next());
        }
    }

    public void enter(String method) {
        long id = Thread.currentThread().getId();
        depthByThread.put(id, depthByThread.getOrDefault(id, 0) + 1);
        ConcurrentMap<String, Integer> own = calls.get();
        own.put(method, own.getOrDefault(method, 0) + 1);
    }
}
