package cases.blockinginsynchronized;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;
import reactor.core.publisher.Mono;

@RequiredArgsConstructor
public class LazyPipelinesReturnedAreFine {
    private final RestTemplate rest;
    private final List<String> urls = new ArrayList<>();

    public synchronized Stream<String> pages() {
        return List.copyOf(urls).stream().map(this::download);
    }

    public synchronized Mono<String> firstPage() {
        String url = urls.get(0);
        return Mono.fromCallable(() -> download(url));
    }

    public synchronized CompletableFuture<String> next(CompletableFuture<String> url, Executor pool) {
        return url.thenApplyAsync(this::download, pool);
    }

    private String download(String url) {
        return rest.getForObject(url, String.class);
    }
}
