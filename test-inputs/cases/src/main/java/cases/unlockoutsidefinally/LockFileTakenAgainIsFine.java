package cases.unlockoutsidefinally;

import java.util.function.Supplier;

public class LockFileTakenAgainIsFine {
    public void compact(Supplier<LockFile> files, Runnable plan, Runnable merge, Runnable publish) {
        LockFile list = files.get();
        try {
            if (!list.lock()) {
                return;
            }
            plan.run();
            list.unlock();
            list = null;
            merge.run();
            list = files.get();
            if (list.lock()) {
                publish.run();
            }
        } finally {
            if (list != null) {
                list.unlock();
            }
        }
    }

    public interface LockFile {
        boolean lock();

        void unlock();
    }
}
