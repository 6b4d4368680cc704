package cases.asyncselfinvocation;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class AsyncMethodCallsPlainMethodIsFine {
    @Async
    public void syncLater(String account) {
        syncNow(account);
    }

    public void syncNow(String account) {
        log.info("Syncing {}", account);
    }

    public CompletableFuture<Void> syncAsync(String account, Executor pool) {
        return CompletableFuture.runAsync(() -> syncNow(account), pool);
    }

    public void syncTreasury(Executor pool) {
        syncAsync("treasury", pool).join();
    }
}
