package cases.unlockoutsidefinally;

import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

public class ContinueAndBreakSkipUnlock {
    public void sweep(List<Bin> bins, Consumer<Bin> emptier) {
        for (Bin bin : bins) {
            bin.lock.lock(); // expect: UnlockOutsideFinally
            if (bin.items == 0) {
                continue;
            }
            try {
                emptier.accept(bin);
            } finally {
                bin.lock.unlock();
            }
        }
    }

    public Bin firstFull(List<Bin> bins) {
        Bin found = null;
        for (Bin bin : bins) {
            bin.lock.lock(); // expect: UnlockOutsideFinally
            if (bin.items > 99) {
                found = bin;
                break;
            }
            bin.lock.unlock();
        }
        return found;
    }

    public static class Bin {
        final Lock lock = new ReentrantLock();
        int items;
    }
}
