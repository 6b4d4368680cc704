package cases.unlockwithoutlock;

import java.util.concurrent.locks.Lock;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class ReleaseOnBehalfOfCallerIsFine implements AutoCloseable {
    private final Lock held;

    @Override
    public void close() {
        held.unlock();
    }

    public void outsideLock(Runnable callback) {
        held.unlock();
        try {
            callback.run();
        } finally {
            held.lock();
        }
    }
}
