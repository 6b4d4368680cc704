package cases.permitnotreleased;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

public class RefusedWithThePermitTaken {
    interface Reply {
        void failed(Exception cause);
    }

    static class PrintedReply implements Reply {
        @Override
        public void failed(Exception cause) {
            cause.printStackTrace();
        }
    }

    private final Semaphore inFlight = new Semaphore(64);
    private final List<String> outbox = new ArrayList<>();

    public void send(String letter) throws InterruptedException {
        inFlight.acquire(); // note: PermitNotReleased
        if (letter.isEmpty()) {
            throw new IllegalArgumentException("Nothing to send");
        }
        outbox.add(letter);
    }

    public void send(String letter, Reply reply) {
        if (!hasRoom()) {
            return;
        }
        if (letter.length() > 1000) {
            reply.failed(new IllegalArgumentException("Too long"));
            return;
        }
        outbox.add(letter);
    }

    public void onReceipt() {
        inFlight.release();
    }

    private boolean hasRoom() {
        return inFlight.tryAcquire();
    }
}
