package cases.unnamedthreads;

import static java.util.concurrent.Executors.newSingleThreadScheduledExecutor;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.IntFunction;
import lombok.Getter;

@Getter
public class JdkFactoriesWithoutThreadFactory {
    private final ExecutorService imports = Executors.newFixedThreadPool(4); // expect: UnnamedThreads
    private final ExecutorService hooks = Executors.newCachedThreadPool(); // expect: UnnamedThreads
    private final ScheduledExecutorService timer = newSingleThreadScheduledExecutor(); // expect: UnnamedThreads
    private final IntFunction<ExecutorService> perTenant = Executors::newFixedThreadPool; // expect: UnnamedThreads
}
