package cases.nonatomicmapupdate;

import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.atomic.AtomicLong;

public class LoserOfPutIfAbsentIsUsed {
    private final ConcurrentMap<String, AtomicLong> counters = new ConcurrentHashMap<>();
    private final Map<String, Queue<String>> inboxes = new ConcurrentHashMap<>();

    public long next(String topic) {
        AtomicLong counter = counters.get(topic);
        if (counter == null) {
            counter = new AtomicLong();
            counters.putIfAbsent(topic, counter); // expect: NonAtomicMapUpdate
        }
        return counter.incrementAndGet();
    }

    public Queue<String> inbox(String user) {
        Queue<String> inbox = new ConcurrentLinkedQueue<>();
        inboxes.putIfAbsent(user, inbox); // expect: NonAtomicMapUpdate
        return inbox;
    }
}
