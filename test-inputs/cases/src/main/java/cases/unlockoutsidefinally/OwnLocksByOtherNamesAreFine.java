package cases.unlockoutsidefinally;

import java.util.ArrayList;
import java.util.List;

public class OwnLocksByOtherNamesAreFine {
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
        if (leases.tryLock("billing")) {
            try {
                job.run();
            } finally {
                leases.releaseLock("billing");
            }
        }
    }

    public void archive(Runnable job) {
        if (Rows.tryLock("archive")) {
            try {
                job.run();
            } finally {
                Rows.unLock("archive");
            }
        }
    }
}
