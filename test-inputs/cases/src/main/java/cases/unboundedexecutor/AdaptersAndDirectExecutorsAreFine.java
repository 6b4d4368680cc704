package cases.unboundedexecutor;

import com.google.common.util.concurrent.MoreExecutors;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import org.springframework.core.task.SyncTaskExecutor;
import org.springframework.scheduling.concurrent.ConcurrentTaskExecutor;

public class AdaptersAndDirectExecutorsAreFine {
    public List<Executor> around(ExecutorService managed) {
        return List.of(
                MoreExecutors.newDirectExecutorService(),
                Executors.unconfigurableExecutorService(managed),
                new ConcurrentTaskExecutor(managed),
                new SyncTaskExecutor(),
                new ForkJoinPool(4));
    }
}
