package cases.nestedasync;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

public class SecondHopUnderInheritedAsync {
    @Async
    @Service
    public static class Thumbnails {
        public CompletableFuture<Void> resize(Runnable job) {
            return CompletableFuture.runAsync(job); // expect: NestedAsync
        }
    }

    public interface Scores {
        @Async
        CompletableFuture<Integer> score(Supplier<Integer> model);
    }

    @Service
    public static class RiskScores implements Scores {
        @Override
        public CompletableFuture<Integer> score(Supplier<Integer> model) {
            return CompletableFuture.supplyAsync(model); // expect: NestedAsync
        }
    }

    @Async("exports")
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Background {
    }

    @Service
    public static class Exports {
        @Background
        public CompletableFuture<byte[]> export(Supplier<byte[]> file) {
            return CompletableFuture.<byte[]>supplyAsync(file); // expect: NestedAsync
        }
    }
}
