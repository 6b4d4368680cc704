package cases.unboundedqueue;

import java.util.Comparator;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;

public class SubclassPassesOnlyAnInitialSize extends PriorityBlockingQueue<String> {
    public SubclassPassesOnlyAnInitialSize(int expectedTickets) {
        super(expectedTickets, Comparator.comparingInt(String::length)); // expect: UnboundedQueue
    }

    public static BlockingQueue<String> forHelpDesk() {
        return new SubclassPassesOnlyAnInitialSize(200);
    }
}
