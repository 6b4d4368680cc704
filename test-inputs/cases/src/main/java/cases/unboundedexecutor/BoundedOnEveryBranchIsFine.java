package cases.unboundedexecutor;

import java.util.concurrent.Executor;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@Configuration
public class BoundedOnEveryBranchIsFine {
    @Bean
    public Executor searchExecutor(@Value("${search.peak}") boolean peakSeason) {
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor();
        if (peakSeason) {
            executor.setQueueCapacity(2_000);
        } else {
            executor.setQueueCapacity(200);
        }
        executor.setMaxPoolSize(16);
        return executor;
    }
}
