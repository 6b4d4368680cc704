package cases.unboundedqueue;

import static java.lang.Integer.MAX_VALUE;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingDeque;

public class CapacityThroughChainOfLocals {
    public BlockingQueue<byte[]> frameBuffer() {
        int limit = MAX_VALUE;
        var capacity = limit;
        return new LinkedBlockingDeque<>((capacity)); // expect: UnboundedQueue
    }
}
