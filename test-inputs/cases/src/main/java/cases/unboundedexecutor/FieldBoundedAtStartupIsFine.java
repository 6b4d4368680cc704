package cases.unboundedexecutor;

import jakarta.annotation.PostConstruct;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Component;

@Component
public class FieldBoundedAtStartupIsFine {
    private final ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor();

    @PostConstruct
    void start() {
        executor.setCorePoolSize(2);
        executor.setMaxPoolSize(6);
        this.executor.setQueueCapacity(80);
        executor.initialize();
    }

    public void enqueue(Runnable payout) {
        executor.execute(payout);
    }
}
