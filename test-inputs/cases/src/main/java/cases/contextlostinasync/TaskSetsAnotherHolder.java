package cases.contextlostinasync;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lombok.extern.slf4j.Slf4j;
import org.springframework.security.core.context.SecurityContextHolder;

@Slf4j
public class TaskSetsAnotherHolder {
    private final ExecutorService pool = Executors.newFixedThreadPool(2);

    public void export() {
        String shop = CurrentShop.get();
        pool.execute(() -> {
            CurrentShop.set(shop);
            try {
                log.info("Export of {}", CurrentShop.get());
                log.info("Asked by {}", SecurityContextHolder.getContext().getAuthentication()); // expect: ContextLostInAsync
            } finally {
                CurrentShop.clear();
            }
        });
    }
}
