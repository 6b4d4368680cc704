package cases.executorleak;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class KeptPoolThatWindsDownIsFine {
    private final Executor refresher = new ThreadPoolExecutor(0, 1, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(2));
    private volatile boolean closed;

    public void refresh(Runnable reload) {
        if (!closed) {
            refresher.execute(reload);
        }
    }

    public void close() {
        closed = true;
    }
}
