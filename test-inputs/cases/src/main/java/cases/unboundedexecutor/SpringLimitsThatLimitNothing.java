package cases.unboundedexecutor;

import java.util.concurrent.Executor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@Configuration
public class SpringLimitsThatLimitNothing {
    @Bean
    public Executor statementExecutor() {
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor(); // expect: UnboundedExecutor
        executor.setMaxPoolSize(8);
        executor.setQueueCapacity(Integer.MAX_VALUE);
        return executor;
    }

    @Bean
    public Executor pushExecutor() {
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor(); // expect: UnboundedExecutor
        executor.setQueueCapacity(Sizing.HAND_OFF);
        executor.setMaxPoolSize(Sizing.ELASTIC);
        return executor;
    }

    @Bean
    public Executor faxExecutor() {
        SimpleAsyncTaskExecutor executor = new SimpleAsyncTaskExecutor("fax-"); // expect: UnboundedExecutor
        executor.setConcurrencyLimit(SimpleAsyncTaskExecutor.UNBOUNDED_CONCURRENCY);
        return executor;
    }
}
