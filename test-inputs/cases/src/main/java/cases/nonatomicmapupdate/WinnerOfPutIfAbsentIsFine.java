package cases.nonatomicmapupdate;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.atomic.AtomicLong;

public class WinnerOfPutIfAbsentIsFine {
    private final ConcurrentMap<String, AtomicLong> counters = new ConcurrentHashMap<>();

    public AtomicLong checked(String topic) {
        AtomicLong counter = counters.get(topic);
        if (counter == null) {
            counter = new AtomicLong();
            AtomicLong earlier = counters.putIfAbsent(topic, counter);
            if (earlier != null) {
                counter = earlier;
            }
        }
        return counter;
    }

    public AtomicLong readAgain(String topic) {
        AtomicLong counter = new AtomicLong();
        counters.putIfAbsent(topic, counter);
        counter = counters.get(topic);
        return counter;
    }

    public void seed(String topic) {
        counters.putIfAbsent(topic, new AtomicLong());
        counters.get(topic).incrementAndGet();
    }
}
