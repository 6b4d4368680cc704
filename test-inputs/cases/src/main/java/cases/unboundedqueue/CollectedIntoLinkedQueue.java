package cases.unboundedqueue;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;

public class CollectedIntoLinkedQueue {
    private final BlockingQueue<String> frontier;

    public CollectedIntoLinkedQueue(List<String> seeds) {
        frontier = seeds.stream()
                .distinct()
                .collect(Collectors.toCollection(LinkedBlockingQueue::new)); // expect: UnboundedQueue
    }

    public void discovered(String link) {
        frontier.add(link);
    }
}
