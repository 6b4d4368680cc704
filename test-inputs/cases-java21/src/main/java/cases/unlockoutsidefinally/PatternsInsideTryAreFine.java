package cases.unlockoutsidefinally;

import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;

public class PatternsInsideTryAreFine {
    public record Guarded(Lock lock, Supplier<String> read) {
    }

    public String read(Object source) {
        return switch (source) {
            case Guarded(var lock, var read) -> {
                lock.lock();
                try {
                    yield read.get();
                } finally {
                    lock.unlock();
                }
            }
            default -> source.toString();
        };
    }

    public String tryRead(Object source) {
        return switch (source) {
            case Guarded(var lock, var read) when lock.tryLock() -> {
                try {
                    yield read.get();
                } finally {
                    lock.unlock();
                }
            }
            default -> "busy";
        };
    }
}
