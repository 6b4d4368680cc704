package cases.unboundedexecutor;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class LazyPoolInHolderClass {
    public void render(Runnable thumbnail) {
        Holder.POOL.execute(thumbnail);
    }

    private static final class Holder {
        static final ExecutorService POOL;

        static {
            int cores = Runtime.getRuntime().availableProcessors();
            POOL = Executors.newFixedThreadPool(cores * 2); // expect: UnboundedExecutor
        }
    }
}
