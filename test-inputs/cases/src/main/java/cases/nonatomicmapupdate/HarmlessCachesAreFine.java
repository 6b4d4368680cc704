package cases.nonatomicmapupdate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

public class HarmlessCachesAreFine {
    private final Map<Thread, List<String>> trails = new ConcurrentHashMap<>();
    private final Map<Class<?>, String> tables = new ConcurrentHashMap<>();
    private final Map<String, List<String>> segments = new ConcurrentHashMap<>();
    private final Map<String, Object> young = new ConcurrentHashMap<>();
    private final Map<String, Object> old = new WeakHashMap<>();

    public List<String> trail() {
        List<String> trail = trails.get(Thread.currentThread());
        if (trail == null) {
            trail = new ArrayList<>();
            trails.put(Thread.currentThread(), trail);
        }
        return trail;
    }

    public String tableOf(Class<?> entity) {
        String table = tables.get(entity);
        if (table == null) {
            table = entity.getSimpleName().toLowerCase(Locale.ROOT);
            tables.put(entity, table);
        }
        return table;
    }

    public List<String> split(String path) {
        List<String> parts = segments.get(path);
        if (parts == null) {
            parts = List.of(path.split("/"));
            if (segments.size() > 500) {
                segments.clear();
            }
            segments.put(path, parts);
        }
        return parts;
    }

    public Object promote(String key) {
        Object value = young.get(key);
        if (value == null) {
            synchronized (old) {
                value = old.get(key);
            }
            if (value != null) {
                young.put(key, value);
            }
        }
        return value;
    }
}
