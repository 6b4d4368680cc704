package cases.asyncwithoutexecutor;

import com.google.common.util.concurrent.MoreExecutors;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@Getter
@RequiredArgsConstructor
public class ExecutorsOfEveryShapeAreFine {
    private final ThreadPoolTaskExecutor spring;
    private final Map<String, Executor> byRegion;

    public CompletableFuture<String> route(Supplier<String> plan, String region, boolean urgent) {
        return CompletableFuture.supplyAsync(plan, getSpring())
                .thenApplyAsync(String::strip, MoreExecutors.directExecutor())
                .thenApplyAsync(String::toUpperCase, byRegion.get(region))
                .thenApplyAsync(String::intern, urgent ? spring : SharedPools.REPORTS)
                .thenApplyAsync(stops -> region + stops, task -> spring.execute(task));
    }
}
