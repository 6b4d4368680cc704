package cases.unboundedexecutor;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import lombok.Data;
import lombok.RequiredArgsConstructor;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

@RequiredArgsConstructor
public class LimitsFromLombokPropertiesAreFine {
    private final Limits limits;

    public ExecutorService ingestPool() {
        return new ThreadPoolExecutor(limits.getCore(), limits.getMax(), 60, TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(limits.getBacklog()));
    }

    public Executor alertExecutor() {
        var executor = new SimpleAsyncTaskExecutor("alert-");
        executor.setConcurrencyLimit(limits.getMax());
        return executor;
    }

    @Data
    public static class Limits {
        private int core = 2;
        private int max = 8;
        private int backlog = 100;
    }
}
