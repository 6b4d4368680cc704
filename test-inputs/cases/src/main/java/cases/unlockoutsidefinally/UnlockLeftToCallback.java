package cases.unlockoutsidefinally;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

public class UnlockLeftToCallback {
    private final Lock lock = new ReentrantLock();

    public void publish(Supplier<CompletableFuture<Void>> send) {
        lock.lock(); // expect: UnlockOutsideFinally
        send.get().thenRun(lock::unlock);
    }
}
