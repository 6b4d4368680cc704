package cases.asyncselfinvocation;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import lombok.RequiredArgsConstructor;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
@RequiredArgsConstructor
public class ArgumentEvaluatedBeforeHandOver {
    private final Executor pool;

    public void export(String month) {
        pool.execute(writer(totals(month))); // expect: AsyncSelfInvocation
    }

    private Runnable writer(CompletableFuture<Long> totals) {
        return () -> System.out.println(totals.join());
    }

    @Async
    public CompletableFuture<Long> totals(String month) {
        return CompletableFuture.completedFuture((long) month.hashCode());
    }
}
