package cases.unboundedqueue;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class AnonymousQueueSubclass {
    private final BlockingQueue<String> alerts = new LinkedBlockingQueue<>() { // expect: UnboundedQueue
        @Override
        public boolean offer(String alert) {
            log.debug("Queued {}", alert);
            return super.offer(alert);
        }
    };

    public void raise(String alert) {
        alerts.add(alert);
    }
}
