package cases.unboundedexecutor;

import java.util.concurrent.Executor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@Configuration
public class SubclassBoundsItselfIsFine {
    @Bean
    public Executor claimsExecutor() {
        return new ClaimsExecutor();
    }

    static class ClaimsExecutor extends ThreadPoolTaskExecutor {
        ClaimsExecutor() {
            setCorePoolSize(4);
            setMaxPoolSize(Sizing.WORKERS);
            setQueueCapacity(300);
        }
    }
}
