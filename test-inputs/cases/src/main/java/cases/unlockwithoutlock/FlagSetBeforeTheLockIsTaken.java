package cases.unlockwithoutlock;

import java.util.concurrent.Callable;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

public class FlagSetBeforeTheLockIsTaken {
    private final Lock lock = new ReentrantLock();

    public Callable<String> task(Supplier<String> work) {
        return () -> {
            boolean held = false;
            try {
                held = true;
                lock.lockInterruptibly();
                return work.get();
            } finally {
                if (held) {
                    lock.unlock(); // expect: UnlockWithoutLock
                }
            }
        };
    }
}
