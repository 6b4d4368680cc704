package cases.asyncondefaultexecutor;

import java.util.concurrent.CompletableFuture;
import lombok.extern.slf4j.Slf4j;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

@Slf4j
@Component
public class BareAsyncAmongOtherAnnotations {
    @EventListener
    @Async // expect: AsyncOnDefaultExecutor
    @Transactional
    public void onOrder(String order) {
        log.info("Order {}", order);
    }

    @Async() // expect: AsyncOnDefaultExecutor
    public CompletableFuture<String> lookUp(String order) {
        return CompletableFuture.completedFuture(order);
    }

    @org.springframework.scheduling.annotation.Async // expect: AsyncOnDefaultExecutor
    public void archive(String order) {
        log.info("Archiving {}", order);
    }
}
