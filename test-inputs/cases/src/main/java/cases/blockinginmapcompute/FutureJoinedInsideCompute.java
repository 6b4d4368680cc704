package cases.blockinginmapcompute;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

public class FutureJoinedInsideCompute {
    private final ConcurrentHashMap<String, Long> quotes = new ConcurrentHashMap<>();

    public long quote(String route, Function<String, CompletableFuture<Long>> carrier) {
        return quotes.computeIfAbsent(route, key -> carrier.apply(key).join()); // expect: BlockingInMapCompute
    }
}
