package cases.contextlostinasync;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

@Slf4j
@Service
public class ContextSetInTheTaskIsFine {
    private final ExecutorService pool = Executors.newFixedThreadPool(2);

    public void forward() {
        RequestAttributes request = RequestContextHolder.getRequestAttributes();
        pool.execute(() -> {
            RequestContextHolder.setRequestAttributes(request);
            try {
                log.info("Session {}", RequestContextHolder.currentRequestAttributes().getSessionId());
            } finally {
                RequestContextHolder.resetRequestAttributes();
            }
        });
    }

    @Async
    public void restock(String shop) {
        CurrentShop.set(shop);
        try {
            announce();
        } finally {
            CurrentShop.clear();
        }
    }

    private void announce() {
        log.info("Restocking {}", CurrentShop.get());
    }
}
