package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class OptionalLockBehindBeginAndEndIsFine {
    static class Ledger {
        private final Lock guard;
        private int depth;

        Ledger(boolean shared) {
            guard = shared ? new ReentrantLock() : null;
        }

        void lock() {
            if (guard != null) {
                guard.lock();
            }
        }

        void unlock() {
            if (guard != null) {
                guard.unlock();
            }
        }

        void beginEntry() {
            lock();
            depth++;
        }

        void endEntry() {
            depth--;
            unlock();
        }
    }

    private final Ledger ledger = new Ledger(true);

    public void book(Runnable entry) {
        ledger.beginEntry();
        try {
            entry.run();
        } finally {
            ledger.endEntry();
        }
    }
}
