package cases.silentrejection;

import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.BiConsumer;

public class LookAlikesOfHandlersAreFine {
    public BiConsumer<Runnable, ThreadPoolExecutor> noObserver() {
        return (task, pool) -> {};
    }

    public boolean losesWork(ThreadPoolExecutor pool) {
        return pool.getRejectedExecutionHandler() instanceof ThreadPoolExecutor.DiscardPolicy;
    }

    public DiscardPolicy forExpiredFood() {
        return new DiscardPolicy(3);
    }

    public record DiscardPolicy(int afterDays) {
    }
}
