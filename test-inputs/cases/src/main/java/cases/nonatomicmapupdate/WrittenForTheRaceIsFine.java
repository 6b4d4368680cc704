package cases.nonatomicmapupdate;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.Supplier;

public class WrittenForTheRaceIsFine {
    static final class Layout {
        final String table;
        final int columns;

        Layout(String table, int columns) {
            this.table = table;
            this.columns = columns;
        }
    }

    private final Map<Class<?>, Layout> layouts = new ConcurrentHashMap<>();
    private final Map<String, Future<?>> timers = new ConcurrentHashMap<>();
    private final Map<String, Integer> weights = new ConcurrentHashMap<>();

    public WrittenForTheRaceIsFine(List<String> hosts) {
        for (String host : hosts) {
            weigh(host);
        }
    }

    private void weigh(String host) {
        weights.put(host, weights.getOrDefault(host, 0) + 1);
    }

    public int columns(Class<?> entity) {
        Layout layout = layouts.get(entity);
        if (layout == null) {
            layout = new Layout(entity.getSimpleName(), entity.getDeclaredFields().length);
            layouts.put(entity, layout);
        }
        return layout.columns;
    }

    public void arm(String session, Supplier<Future<?>> timer) {
        if (!timers.containsKey(session)) {
            Future<?> replaced = timers.put(session, timer.get());
            if (replaced != null) {
                replaced.cancel(false);
            }
        }
    }
}
