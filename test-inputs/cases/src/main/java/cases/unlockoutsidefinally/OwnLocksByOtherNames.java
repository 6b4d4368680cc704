package cases.unlockoutsidefinally;

import java.util.ArrayList;
import java.util.List;

public class OwnLocksByOtherNames {
    interface Leases {
        boolean tryLock(String key);

        void releaseLock(String key);
    }

    static final class Rows {
        private static final List<String> TAKEN = new ArrayList<>();

        static synchronized boolean tryLock(String key) {
            return !TAKEN.contains(key) && TAKEN.add(key);
        }

        static synchronized void unLock(String key) {
            TAKEN.remove(key);
        }
    }

    public void bill(Leases leases, Runnable job) {
        if (leases.tryLock("billing")) { // expect: UnlockOutsideFinally
            job.run();
            leases.releaseLock("billing");
        }
    }

    public void archive(Runnable job) {
        if (Rows.tryLock("archive")) { // expect: UnlockOutsideFinally
            job.run();
            Rows.unLock("archive");
        }
    }
}
