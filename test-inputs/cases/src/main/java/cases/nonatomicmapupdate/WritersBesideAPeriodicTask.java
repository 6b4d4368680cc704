package cases.nonatomicmapupdate;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class WritersBesideAPeriodicTask {
    private final Map<String, Integer> ticks = new ConcurrentHashMap<>();
    private final Map<String, Integer> misses = new ConcurrentHashMap<>();

    public WritersBesideAPeriodicTask(ScheduledExecutorService scheduler) {
        scheduler.scheduleAtFixedRate(() -> sample("gate"), 1, 1, TimeUnit.SECONDS);
    }

    private void sample(String door) {
        ticks.put(door, ticks.getOrDefault(door, 0) + 1);
        misses.put(door, misses.getOrDefault(door, 0) + 1); // expect: NonAtomicMapUpdate
    }

    public void answered(String door) {
        misses.remove(door);
    }
}
