package cases.asyncselfinvocation;

import java.util.concurrent.CompletableFuture;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class ScheduledMethodFansOutOnThis {
    @Scheduled(fixedDelay = 60_000)
    public void probe() {
        CompletableFuture.allOf(
                ping("eu"), // expect: AsyncSelfInvocation
                this.ping("us")) // expect: AsyncSelfInvocation
                .join();
    }

    @Async
    public CompletableFuture<Boolean> ping(String region) {
        log.debug("Pinging {}", region);
        return CompletableFuture.completedFuture(true);
    }
}
