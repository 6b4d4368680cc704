package cases.unboundedexecutor;

import java.util.concurrent.Executor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@Configuration
public class BoundedTwoHelpersDownIsFine {
    @Bean
    public Executor returnsExecutor() {
        return standard(new ThreadPoolTaskExecutor(), "returns-");
    }

    private ThreadPoolTaskExecutor standard(ThreadPoolTaskExecutor executor, String prefix) {
        executor.setThreadNamePrefix(prefix);
        PoolLimits.apply(executor, 4);
        return executor;
    }
}
