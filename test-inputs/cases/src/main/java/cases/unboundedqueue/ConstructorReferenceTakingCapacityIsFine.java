package cases.unboundedqueue;

import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.function.IntFunction;

public class ConstructorReferenceTakingCapacityIsFine {
    private final IntFunction<BlockingQueue<String>> linked = LinkedBlockingQueue::new;
    private final Function<Integer, BlockingDeque<String>> doubleEnded = LinkedBlockingDeque::new;

    public List<BlockingQueue<String>> stages() {
        return List.of(linked.apply(100), doubleEnded.apply(20));
    }
}
