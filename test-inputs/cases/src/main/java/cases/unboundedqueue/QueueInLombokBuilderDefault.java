package cases.unboundedqueue;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import lombok.Builder;

@Builder
public class QueueInLombokBuilderDefault {
    private final String topic;
    @Builder.Default private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>(); // expect: UnboundedQueue

    public void send(String message) {
        unsent.add(topic + ":" + message);
    }
}
