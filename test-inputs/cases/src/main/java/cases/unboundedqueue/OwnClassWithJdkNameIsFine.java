package cases.unboundedqueue;

import java.util.concurrent.ArrayBlockingQueue;

public class OwnClassWithJdkNameIsFine {
    private final LinkedBlockingQueue<String> tickets = new LinkedBlockingQueue<>();

    public boolean open(String ticket) {
        return tickets.offer(ticket);
    }

    static final class LinkedBlockingQueue<T> extends ArrayBlockingQueue<T> {
        LinkedBlockingQueue() {
            super(64);
        }
    }
}
