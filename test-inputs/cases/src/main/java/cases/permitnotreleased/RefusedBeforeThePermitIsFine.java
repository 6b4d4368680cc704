package cases.permitnotreleased;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;

public class RefusedBeforeThePermitIsFine {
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
        if (letter.isEmpty()) {
            throw new IllegalArgumentException("Nothing to send");
        }
        inFlight.acquire();
        outbox.add(letter);
    }

    public void send(String letter, Reply reply) {
        if (!hasRoom()) {
            return;
        }
        if (letter.length() > 1000) {
            inFlight.release();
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
