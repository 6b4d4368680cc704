package cases.unlockoutsidefinally;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

public class CatchUnlocksButNoFinally {
    private final Lock lock = new ReentrantLock();

    public void rotate(Callable<String> keyService, Consumer<String> keys) throws Exception {
        lock.lock(); // expect: UnlockOutsideFinally
        try {
            keys.accept(keyService.call());
            lock.unlock();
        } catch (IOException e) {
            lock.unlock();
            throw e;
        }
    }
}
