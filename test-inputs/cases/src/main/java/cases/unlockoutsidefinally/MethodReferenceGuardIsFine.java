package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class MethodReferenceGuardIsFine {
    private final Lock lock = new ReentrantLock();

    public Held hold() {
        lock.lock();
        return lock::unlock;
    }

    public void edit(Runnable change) {
        try (Held held = hold()) {
            change.run();
        }
    }

    public void editInline(Runnable change) {
        lock.lock();
        try (Held held = lock::unlock) {
            change.run();
        }
    }

    public interface Held extends AutoCloseable {
        @Override
        void close();
    }
}
