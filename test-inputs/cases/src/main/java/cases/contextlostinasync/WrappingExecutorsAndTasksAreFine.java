package cases.contextlostinasync;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lombok.extern.slf4j.Slf4j;
import org.springframework.security.concurrent.DelegatingSecurityContextExecutorService;
import org.springframework.security.concurrent.DelegatingSecurityContextRunnable;
import org.springframework.security.core.context.SecurityContextHolder;

@Slf4j
public class WrappingExecutorsAndTasksAreFine {
    private final ExecutorService plain = Executors.newFixedThreadPool(2);
    private final ExecutorService secured = new DelegatingSecurityContextExecutorService(plain);
    private final Executor shopAware = new ShopExecutor(plain);

    public void securedPool() {
        secured.execute(() -> log.info("User {}", SecurityContextHolder.getContext().getAuthentication()));
    }

    public void securedTask() {
        plain.execute(new DelegatingSecurityContextRunnable(() -> log.info("{}", SecurityContextHolder.getContext())));
    }

    public void ownPool() {
        shopAware.execute(() -> log.info("Shop {}", CurrentShop.get()));
    }

    public void ownWrapper() {
        plain.execute(inShop(() -> log.info("Shop {}", CurrentShop.get())));
    }

    static Runnable inShop(Runnable task) {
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

    record ShopExecutor(Executor target) implements Executor {
        @Override
        public void execute(Runnable task) {
            target.execute(inShop(task));
        }
    }
}
