package cases.unboundedexecutor;

import java.util.concurrent.Executor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

public class BoundedInInitialiserBlockIsFine {
    public Executor voucherExecutor() {
        return new ThreadPoolTaskExecutor() {
            {
                setMaxPoolSize(4);
                setQueueCapacity(60);
            }
        };
    }
}
