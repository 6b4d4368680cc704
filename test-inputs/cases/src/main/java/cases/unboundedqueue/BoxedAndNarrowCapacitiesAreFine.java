package cases.unboundedqueue;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;

public class BoxedAndNarrowCapacitiesAreFine {
    public BlockingQueue<String> fromProperty() {
        Integer capacity = Integer.getInteger("orders.backlog", 1_000);
        return new LinkedBlockingQueue<>(capacity);
    }

    public BlockingQueue<String> portRange() {
        return new LinkedBlockingQueue<>(Short.MAX_VALUE);
    }

    public BlockingQueue<String> powerOfTwo() {
        return new LinkedBlockingDeque<>(1 << 12);
    }
}
