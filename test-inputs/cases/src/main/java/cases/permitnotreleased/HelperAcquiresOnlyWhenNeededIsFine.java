package cases.permitnotreleased;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;

public class HelperAcquiresOnlyWhenNeededIsFine {
    private final Semaphore writer = new Semaphore(1);

    public void apply(Runnable change, boolean writes) {
        AtomicBoolean taken = new AtomicBoolean();
        try {
            acquireFor(writes, taken);
            change.run();
        } finally {
            if (taken.get()) {
                writer.release();
            }
        }
    }

    private void acquireFor(boolean writes, AtomicBoolean taken) {
        if (writes) {
            writer.acquireUninterruptibly();
            taken.set(true);
        }
    }
}
