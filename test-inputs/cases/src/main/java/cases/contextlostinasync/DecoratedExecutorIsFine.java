package cases.contextlostinasync;

import java.util.concurrent.Executor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.task.TaskDecorator;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Service;

public class DecoratedExecutorIsFine {
    static final class ShopDecorator implements TaskDecorator {
        @Override
        public Runnable decorate(Runnable task) {
            String shop = CurrentShop.get();
            return () -> {
                CurrentShop.set(shop);
                try {
                    task.run();
                } finally {
                    CurrentShop.clear();
                }
            };
        }
    }

    @Configuration
    public static class Pools {
        @Bean
        public ThreadPoolTaskExecutor shopExecutor() {
            ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor();
            executor.setQueueCapacity(100);
            executor.setTaskDecorator(new ShopDecorator());
            return executor;
        }
    }

    @Slf4j
    @Service
    public static class Feeds {
        @Autowired @Qualifier("shopExecutor") private Executor pool;

        @Async("shopExecutor")
        public void publish() {
            log.info("Publishing the feed of {}", CurrentShop.get());
        }

        public void validate() {
            pool.execute(() -> log.info("Validating the feed of {}", CurrentShop.get()));
        }
    }
}
