package cases.unboundedqueue;

import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;

public class SizeIsTestedIsFine {
    private final BlockingQueue<String> uploads = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> lastErrors = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> fetched = new LinkedBlockingQueue<>();
    private final Map<Integer, BlockingQueue<String>> lanes = new ConcurrentHashMap<>();
    private int limit;

    public boolean upload(String file) {
        if (limit > 0 && uploads.size() >= limit) {
            return false;
        }
        return uploads.add(file);
    }

    public void failed(String error) {
        lastErrors.add(error);
        forgetOldest();
    }

    private void forgetOldest() {
        while (lastErrors.size() > 50) {
            lastErrors.poll();
        }
    }

    public String next(Supplier<List<String>> broker) {
        return nextOf(fetched, broker);
    }

    protected String nextOf(BlockingQueue<String> buffer, Supplier<List<String>> broker) {
        String message = buffer.poll();
        if (message != null) {
            return message;
        }
        for (String each : broker.get()) {
            buffer.offer(each);
        }
        return buffer.poll();
    }

    public void openLane(int lane) {
        lanes.put(lane, new LinkedBlockingQueue<>());
    }

    public void enter(int lane, String car) {
        BlockingQueue<String> cars = lanes.get(lane);
        if (cars.size() < limit) {
            cars.add(car);
        }
    }
}
