package cases.nestedasync;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import lombok.RequiredArgsConstructor;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
@RequiredArgsConstructor
public class RealFanOutIsFine {
    private final Executor pool;

    @Async
    public CompletableFuture<Long> combined(Supplier<Long> goods, Supplier<Long> tax) {
        return CompletableFuture.supplyAsync(goods, pool)
                .thenCombine(CompletableFuture.supplyAsync(tax, pool), Long::sum);
    }

    @Async
    public CompletableFuture<Void> perItem(List<Runnable> jobs) {
        return CompletableFuture.allOf(jobs.stream()
                .map(job -> CompletableFuture.runAsync(job, pool))
                .toArray(CompletableFuture[]::new));
    }

    @Async
    public CompletableFuture<String> ownWorkFirst(Supplier<String> draft, UnaryOperator<String> translator) {
        String text = draft.get();
        return CompletableFuture.supplyAsync(() -> translator.apply(text), pool);
    }
}
