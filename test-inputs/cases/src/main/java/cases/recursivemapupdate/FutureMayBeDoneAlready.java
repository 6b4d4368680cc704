package cases.recursivemapupdate;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

public class FutureMayBeDoneAlready {
    private final Map<String, CompletableFuture<String>> loading = new ConcurrentHashMap<>();

    public CompletableFuture<String> load(String name, Executor pool) {
        return loading.computeIfAbsent(name, key -> // note: RecursiveMapUpdate
                CompletableFuture.supplyAsync(key::trim, pool).whenComplete((text, failure) -> loading.remove(key)));
    }
}
