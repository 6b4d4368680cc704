package cases.permitnotreleased;

import java.util.concurrent.Semaphore;

public class AcquirerThatBacksOutIsFine {
    private final Semaphore tills = new Semaphore(4);
    private volatile boolean closing;

    public void serve(Runnable customer) {
        acquireTill();
        try {
            customer.run();
        } finally {
            tills.release();
        }
    }

    private void acquireTill() {
        tills.acquireUninterruptibly();
        if (closing) {
            tills.release();
            throw new IllegalStateException("The shop is closing");
        }
    }
}
