package cases.unboundedexecutor;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

public class PoolPerTenantFromLambda {
    private static final Supplier<ExecutorService> FALLBACK = Executors::newCachedThreadPool; // expect: UnboundedExecutor
    private final Map<String, ExecutorService> lanes = new ConcurrentHashMap<>();

    public ExecutorService laneOf(String tenant) {
        return lanes.computeIfAbsent(tenant, key -> Executors.newSingleThreadExecutor()); // expect: UnboundedExecutor
    }

    public ExecutorService orFallback(Optional<ExecutorService> configured) {
        return configured.orElseGet(FALLBACK);
    }
}
