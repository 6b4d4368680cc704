package cases.unboundedexecutor;

import java.util.concurrent.Executor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@Configuration
public class VirtualThreadFlagDoesNotBound {
    @Bean
    public Executor labelExecutor() {
        SimpleAsyncTaskExecutor executor = new SimpleAsyncTaskExecutor("label-"); // expect: UnboundedExecutor
        executor.setVirtualThreads(false);
        return executor;
    }

    @Bean
    public Executor manifestExecutor() {
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor(); // expect: UnboundedExecutor
        executor.setVirtualThreads(true);
        executor.setCorePoolSize(50);
        return executor;
    }
}
