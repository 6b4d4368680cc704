package cases.periodictaskwithoutcatch;

import com.google.common.cache.Cache;
import java.io.File;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class FileStampsAndCachesAreFine {
    private volatile long stamp;

    public void start(ScheduledExecutorService timer, File settings, Cache<String, String> prices) {
        timer.scheduleAtFixedRate(() -> stamp = settings.lastModified(), 1, 1, TimeUnit.SECONDS);
        timer.scheduleAtFixedRate(prices::cleanUp, 1, 1, TimeUnit.MINUTES);
    }
}
