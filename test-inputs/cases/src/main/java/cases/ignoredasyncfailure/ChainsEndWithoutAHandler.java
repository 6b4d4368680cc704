package cases.ignoredasyncfailure;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class ChainsEndWithoutAHandler {
    private final Executor pool;

    public void plain(Supplier<String> order, Consumer<String> mailer) {
        CompletableFuture.supplyAsync(order, pool).thenApply(String::strip).thenAccept(mailer); // expect: IgnoredAsyncFailure
    }

    public void handlerTooEarly(Supplier<String> order, Consumer<String> mailer) {
        CompletableFuture.supplyAsync(order, pool).exceptionally(failure -> "unknown").thenAccept(id -> mailer.accept(id)); // expect: IgnoredAsyncFailure
    }

    public void onlyATimeout(Runnable sync) {
        CompletableFuture.runAsync(sync, pool).orTimeout(5, TimeUnit.SECONDS); // expect: IgnoredAsyncFailure
    }

    public void afterHttp(HttpClient client, HttpRequest request, Consumer<String> cache) {
        client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).thenAccept(r -> cache.accept(r.body())); // expect: IgnoredAsyncFailure
    }
}
