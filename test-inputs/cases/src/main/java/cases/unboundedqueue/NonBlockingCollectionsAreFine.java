package cases.unboundedqueue;

import com.google.common.collect.Queues;
import java.util.ArrayDeque;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

public class NonBlockingCollectionsAreFine {
    public List<Queue<String>> worklists(List<String> stops) {
        Queue<String> nearest = new PriorityQueue<>(stops);
        Queue<String> visited = new ArrayDeque<>();
        Queue<String> skipped = new LinkedList<>();
        Queue<String> shared = Queues.newConcurrentLinkedQueue();
        Queue<String> recent = Queues.newArrayDeque();
        return List.of(nearest, visited, skipped, shared, recent);
    }
}
