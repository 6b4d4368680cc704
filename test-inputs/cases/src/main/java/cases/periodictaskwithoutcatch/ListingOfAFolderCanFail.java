package cases.periodictaskwithoutcatch;

import java.io.File;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class ListingOfAFolderCanFail {
    private volatile int waiting;

    public void start(ScheduledExecutorService timer, File inbox) {
        timer.scheduleAtFixedRate(() -> waiting = inbox.list().length, 1, 1, TimeUnit.SECONDS); // expect: PeriodicTaskWithoutCatch
    }
}
