package cases.unboundedqueue;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

public class ConstructorReferenceTakingCollection {
    public Optional<BlockingQueue<String>> restore(Optional<List<String>> snapshot) {
        return snapshot.map(LinkedBlockingQueue::new); // expect: UnboundedQueue
    }
}
