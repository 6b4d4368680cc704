package cases.unboundedqueue;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

public class ArrayQueueSeededFromCollectionIsFine {
    public BlockingQueue<String> licences(List<String> keys) {
        return new ArrayBlockingQueue<>(keys.size(), true, keys);
    }

    public BlockingQueue<String> seats(List<String> free) {
        BlockingQueue<String> seats = new LinkedBlockingQueue<>(Math.max(1, free.size()));
        seats.addAll(free);
        return seats;
    }
}
