package cases.nestedasync;

import static java.util.concurrent.CompletableFuture.supplyAsync;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
@RequiredArgsConstructor
public class SecondHopInSeveralForms {
    private final Executor pool;

    @Async
    public void fireAndForget(Runnable job) {
        CompletableFuture.runAsync(job); // expect: NestedAsync
    }

    @Async("reports")
    public CompletableFuture<String> withExecutor(Supplier<String> report) {
        return CompletableFuture.supplyAsync(report, pool); // expect: NestedAsync
    }

    @Async
    public Future<Integer> imported(String text) {
        return supplyAsync(() -> { // expect: NestedAsync
            String[] words = text.split(" ");
            return words.length;
        });
    }
}
