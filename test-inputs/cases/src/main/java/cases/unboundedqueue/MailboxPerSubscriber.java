package cases.unboundedqueue;

import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;

public class MailboxPerSubscriber {
    private final Map<String, BlockingQueue<String>> mailboxes = new ConcurrentHashMap<>();

    public void publish(List<String> subscribers, String event) {
        for (String subscriber : subscribers) {
            mailboxes.computeIfAbsent(subscriber, key -> new LinkedBlockingQueue<>()).add(event); // expect: UnboundedQueue
        }
    }
}
