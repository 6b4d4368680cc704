package cases.permitnotreleased;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;

public class PermitsLeftToTheAnswerAreFine {
    private final Semaphore inFlight = new Semaphore(64);
    private final Semaphore tokens = new Semaphore(100);
    private final List<String> outbox = new ArrayList<>();
    private volatile boolean connected;

    public void send(String letter) throws InterruptedException {
        inFlight.acquire();
        outbox.add(letter);
        if (!connected) {
            throw new IllegalStateException("It goes out once the line is back");
        }
    }

    public void sendLater(String letter, Executor line) throws InterruptedException {
        inFlight.acquire();
        line.execute(() -> {
            outbox.add(letter);
            transmit();
        });
    }

    public void onReceipt() {
        inFlight.release();
    }

    public void admit(String caller) throws InterruptedException {
        tokens.acquire();
        if (caller.isEmpty()) {
            throw new IllegalArgumentException("Who is calling?");
        }
    }

    public void refill() {
        tokens.release(100 - tokens.availablePermits());
    }

    private void transmit() {
        if (!connected) {
            inFlight.release();
        }
    }
}
