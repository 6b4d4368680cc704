package cases.executorleak;

import com.google.common.util.concurrent.MoreExecutors;
import java.io.Closeable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import lombok.RequiredArgsConstructor;

public class FieldPoolsStoppedByCloseAreFine {
    public static class Indexer implements AutoCloseable {
        private final ExecutorService workers;
        private final ScheduledExecutorService timer;

        public Indexer() {
            workers = Executors.newFixedThreadPool(2);
            timer = Executors.newScheduledThreadPool(1);
        }

        @Override
        public void close() {
            stop(workers);
            MoreExecutors.shutdownAndAwaitTermination(timer, Duration.ofSeconds(5));
        }

        private static void stop(ExecutorService pool) {
            pool.shutdownNow();
        }
    }

    @RequiredArgsConstructor
    public static class Borrower implements AutoCloseable {
        private final ExecutorService shared;
        private final List<Future<?>> started = new ArrayList<>();

        public void start(Runnable job) {
            started.add(shared.submit(job));
        }

        @Override
        public void close() {
            started.forEach(job -> job.cancel(true));
        }
    }

    public static class Uploader implements Closeable {
        private static final ExecutorService SHARED = Executors.newFixedThreadPool(4);
        private volatile boolean closed;

        public void upload(Runnable part) {
            if (!closed) {
                SHARED.execute(part);
            }
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
