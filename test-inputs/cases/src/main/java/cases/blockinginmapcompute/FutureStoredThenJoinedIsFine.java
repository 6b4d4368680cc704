package cases.blockinginmapcompute;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class FutureStoredThenJoinedIsFine {
    private final ConcurrentHashMap<String, CompletableFuture<String>> pages = new ConcurrentHashMap<>();
    private final ConcurrentHashMap<String, FutureTask<String>> tasks = new ConcurrentHashMap<>();
    private final RestTemplate rest;
    private final Executor io;

    public String page(String url) {
        return pages.computeIfAbsent(url, key -> CompletableFuture.supplyAsync(() -> download(key), io)).join();
    }

    public String memoised(String url) throws InterruptedException, ExecutionException {
        FutureTask<String> task = tasks.computeIfAbsent(url, key -> new FutureTask<>(() -> download(key)));
        task.run();
        return task.get();
    }

    private String download(String url) {
        return rest.getForObject(url, String.class);
    }
}
