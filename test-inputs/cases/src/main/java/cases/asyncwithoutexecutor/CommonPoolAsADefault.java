package cases.asyncwithoutexecutor;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.client.RestTemplate;

public class CommonPoolAsADefault {
    static class Chained {
        private final Executor executor;

        Chained() {
            this(ForkJoinPool.commonPool());
        }

        Chained(Executor executor) {
            this.executor = executor;
        }

        CompletableFuture<String> fetch(RestTemplate http) {
            return CompletableFuture.supplyAsync(() -> http.getForObject("/", String.class), executor); // expect: AsyncWithoutExecutor
        }

        CompletableFuture<Integer> count(String text) {
            return CompletableFuture.supplyAsync(text::length, executor);
        }
    }

    static class Fallback {
        private final Executor executor;

        Fallback(Optional<Executor> given) {
            executor = given.orElseGet(ForkJoinPool::commonPool);
        }

        CompletableFuture<Void> store(JdbcTemplate jdbc) {
            return CompletableFuture.runAsync(() -> jdbc.update("delete from t"), executor); // expect: AsyncWithoutExecutor
        }
    }

    static class Built {
        private final Executor executor;

        Built(Builder builder) {
            executor = builder.executor;
        }

        CompletableFuture<Void> store(JdbcTemplate jdbc) {
            return CompletableFuture.runAsync(() -> jdbc.update("delete from t"), executor); // expect: AsyncWithoutExecutor
        }
    }

    static class Builder {
        private Executor executor = ForkJoinPool.commonPool();

        Builder executor(Executor chosen) {
            executor = chosen;
            return this;
        }
    }
}
