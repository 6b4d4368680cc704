package cases.unboundedexecutor;

import java.util.concurrent.Executor;
import org.springframework.scheduling.annotation.AsyncConfigurer;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

public class HelperOnlyNamesTheThreads implements AsyncConfigurer {
    @Override
    public Executor getAsyncExecutor() {
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor(); // expect: UnboundedExecutor
        applyDefaults(executor, "async-");
        executor.initialize();
        return executor;
    }

    private static void applyDefaults(ThreadPoolTaskExecutor executor, String prefix) {
        executor.setThreadNamePrefix(prefix);
        executor.setCorePoolSize(10);
        executor.setMaxPoolSize(50);
    }
}
