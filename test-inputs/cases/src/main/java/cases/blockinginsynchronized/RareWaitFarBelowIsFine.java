package cases.blockinginsynchronized;

import java.util.List;
import java.util.concurrent.CompletableFuture;

public class RareWaitFarBelowIsFine {
    private final Inbox inbox = new Inbox();
    private int sweeps;

    public synchronized void sweep(List<Letter> letters) {
        sweeps++;
        inbox.file(letters);
    }

    static class Inbox {
        private boolean auditing;

        void file(List<Letter> letters) {
            for (Letter letter : letters) {
                if (letter.duplicate) {
                    discard(letter);
                }
            }
        }

        private void discard(Letter letter) {
            if (auditing && letter.forwarded) {
                letter.settle();
            }
        }
    }

    public static class Letter {
        boolean duplicate;
        boolean forwarded;
        boolean registered;
        CompletableFuture<Void> stored;

        void settle() {
            if (registered && stored != null) {
                stored.join();
            }
        }
    }
}
