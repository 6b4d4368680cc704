package cases.unlockoutsidefinally;

import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntUnaryOperator;

public class HarmlessStatementsBeforeTryAreFine {
    private final ReentrantLock lock = new ReentrantLock();
    private int version;

    public int update(IntUnaryOperator change) {
        final ReentrantLock lock = this.lock;
        lock.lock();
        int before = version;
        boolean first = before == 0;
        String note = null;
        try {
            version = change.applyAsInt(before);
            return first ? 0 : version;
        } finally {
            this.lock.unlock();
        }
    }
}
