package cases.executorleak;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lombok.Cleanup;

public class ClosedExecutorsAreFine {
    public void asResource(Runnable job) {
        try (var pool = Executors.newVirtualThreadPerTaskExecutor()) {
            pool.execute(job);
        }
    }

    public void asExistingVariable(Runnable job) {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        try (pool) {
            pool.execute(job);
        }
    }

    public void byCleanup(Runnable job) {
        @Cleanup ExecutorService pool = Executors.newFixedThreadPool(2);
        pool.execute(job);
    }

    public static class Fetcher implements AutoCloseable {
        private final ExecutorService pool;

        public Fetcher() {
            pool = Executors.newFixedThreadPool(2);
        }

        @Override
        public void close() {
            pool.close();
        }
    }
}
