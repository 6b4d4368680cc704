package cases.unboundedqueue;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

public class CapacityFromInterfaceConstant implements Backlogs {
    private final BlockingQueue<String> clicks = new LinkedBlockingQueue<>(UNLIMITED); // expect: UnboundedQueue
    private final BlockingQueue<String> views = new LinkedBlockingQueue<>(STANDARD);

    public boolean track(String click, String view) {
        return clicks.offer(click) && views.offer(view);
    }
}
