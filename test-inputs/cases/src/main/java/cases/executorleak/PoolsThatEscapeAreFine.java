package cases.executorleak;

import com.google.common.util.concurrent.ListeningExecutorService;
import com.google.common.util.concurrent.MoreExecutors;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

public class PoolsThatEscapeAreFine {
    private final Map<String, ExecutorService> byTenant = new ConcurrentHashMap<>();

    public void stored(String tenant) {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        byTenant.put(tenant, pool);
    }

    public ListeningExecutorService wrapped() {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        return MoreExecutors.listeningDecorator(pool);
    }

    public Lane inRecord(String name) {
        return new Lane(name, Executors.newSingleThreadExecutor());
    }

    public void passedOn(Consumer<ExecutorService> owner) {
        owner.accept(Executors.newCachedThreadPool());
    }

    public Supplier<ExecutorService> factory() {
        return () -> Executors.newFixedThreadPool(2);
    }

    public ExecutorService chosen(ExecutorService configured) {
        ExecutorService pool = configured != null ? configured : Executors.newFixedThreadPool(2);
        return pool;
    }

    public record Lane(String name, ExecutorService pool) {
    }
}
