package cases.unlockoutsidefinally;

import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class CallerOfWrapperSkipsRelease {
    private final ReadWriteLock routes = new ReentrantReadWriteLock();

    public void replace(Runnable update) {
        beginWrite(); // expect: UnlockOutsideFinally
        update.run();
        endWrite();
    }

    private void beginWrite() {
        routes.writeLock().lock();
    }

    private void endWrite() {
        routes.writeLock().unlock();
    }
}
