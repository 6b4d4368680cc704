package cases.lockordercycle;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class HelperWithALentLockIsFine {
    static class Signal {
        private final Lock lock;

        Signal(Lock lock) {
            this.lock = lock;
        }

        void whileLocked(Runnable action) {
            lock.lock();
            try {
                action.run();
            } finally {
                lock.unlock();
            }
        }
    }

    static class Reply {
        private final Lock lock = new ReentrantLock();
        private final Signal arrived = new Signal(lock);

        void set() {
            lock.lock();
            try {
                arrived.whileLocked(() -> { });
            } finally {
                lock.unlock();
            }
        }

        void poll() {
            arrived.whileLocked(() -> set());
        }
    }

    static class Vote {
        private final Lock lock = new ReentrantLock();
        private final Signal counted = new Signal(lock);
    }
}
