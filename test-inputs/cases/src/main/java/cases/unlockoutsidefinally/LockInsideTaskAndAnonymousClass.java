package cases.unlockoutsidefinally;

import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.ReentrantLock;

public class LockInsideTaskAndAnonymousClass {
    private final ReentrantLock lock = new ReentrantLock();

    public void applyLater(Runnable change, Executor pool) {
        pool.execute(() -> {
            lock.lock(); // expect: UnlockOutsideFinally
            change.run();
            lock.unlock();
        });
    }

    public Callable<String> reader(Callable<String> source) {
        return new Callable<>() {
            @Override
            public String call() throws Exception {
                LockInsideTaskAndAnonymousClass.this.lock.lockInterruptibly(); // expect: UnlockOutsideFinally
                String value = source.call();
                lock.unlock();
                return value;
            }
        };
    }
}
