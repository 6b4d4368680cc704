package cases.unboundedqueue;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;

public class QueueChosenByRecordPattern {
    public record Limit(int capacity) {
    }

    public record Seed(List<String> items) {
    }

    public BlockingQueue<String> queueFor(Object setting) {
        return switch (setting) {
            case null -> new LinkedBlockingQueue<>(); // expect: UnboundedQueue
            case Limit(int value) -> new LinkedBlockingQueue<>(value);
            case Seed(var value) -> new LinkedBlockingQueue<>(value); // expect: UnboundedQueue
            default -> new SynchronousQueue<>();
        };
    }
}
