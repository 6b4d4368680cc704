package cases.unboundedexecutor;

import java.util.Map;
import java.util.concurrent.Executor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@Configuration
public class CapacitySetOnTheOtherExecutor {
    @Bean
    public Map<String, Executor> regionalExecutors() {
        var europe = new ThreadPoolTaskExecutor();
        var asia = new ThreadPoolTaskExecutor(); // expect: UnboundedExecutor
        europe.setMaxPoolSize(8);
        europe.setQueueCapacity(100);
        asia.setMaxPoolSize(8);
        europe.setQueueCapacity(400);
        europe.initialize();
        asia.initialize();
        return Map.of("eu", europe, "asia", asia);
    }
}
