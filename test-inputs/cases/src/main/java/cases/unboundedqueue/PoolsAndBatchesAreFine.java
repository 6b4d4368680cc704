package cases.unboundedqueue;

import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;

public class PoolsAndBatchesAreFine {
    private final Map<String, BlockingQueue<Integer>> freeLockers = new ConcurrentHashMap<>();
    private final BlockingQueue<String> page = new LinkedBlockingQueue<>();

    public Integer rent(String station) {
        return lockersAt(station).poll();
    }

    public void release(String station, Integer locker) {
        BlockingQueue<Integer> free = lockersAt(station);
        if (!free.contains(locker)) {
            free.add(locker);
        }
    }

    private BlockingQueue<Integer> lockersAt(String station) {
        return freeLockers.computeIfAbsent(station, key -> {
            BlockingQueue<Integer> lockers = new LinkedBlockingQueue<>();
            for (int number = 1; number <= 40; number++) {
                lockers.add(number);
            }
            return lockers;
        });
    }

    public String nextParcel(Supplier<List<String>> nextPage) {
        if (page.isEmpty()) {
            page.addAll(nextPage.get());
        }
        return page.poll();
    }
}
