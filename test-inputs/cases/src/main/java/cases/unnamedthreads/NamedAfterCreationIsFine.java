package cases.unnamedthreads;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

public class NamedAfterCreationIsFine {
    public ExecutorService bySetter() {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(2, 2, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(20));
        pool.setThreadFactory(new ThreadFactoryBuilder().setNameFormat("scan-%d").build());
        return pool;
    }

    public Executor byHelper() {
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor();
        name(executor, "print");
        return executor;
    }

    public Executor byConstructor() {
        return new SimpleAsyncTaskExecutor("fax-");
    }

    public Executor onlyWraps(ExecutorService named) {
        return Executors.unconfigurableExecutorService(named);
    }

    private static void name(ThreadPoolTaskExecutor executor, String job) {
        executor.setThreadNamePrefix(job + "-");
    }
}
