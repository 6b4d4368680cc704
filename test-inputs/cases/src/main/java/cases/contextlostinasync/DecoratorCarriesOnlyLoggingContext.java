package cases.contextlostinasync;

import lombok.extern.slf4j.Slf4j;
import org.slf4j.MDC;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@Slf4j
public class DecoratorCarriesOnlyLoggingContext {
    private final ThreadPoolTaskExecutor pool = new ThreadPoolTaskExecutor();

    public DecoratorCarriesOnlyLoggingContext() {
        pool.setQueueCapacity(50);
        pool.setTaskDecorator(task -> {
            String trace = MDC.get("trace");
            return () -> {
                try (var tag = MDC.putCloseable("trace", trace)) {
                    task.run();
                }
            };
        });
        pool.initialize();
    }

    public void reindex() {
        pool.execute(() -> log.info("Reindexing {}", CurrentShop.get())); // expect: ContextLostInAsync
    }
}
