package cases.silentrejection;

import java.util.List;
import java.util.concurrent.ThreadPoolExecutor;

public class FourPoolsWithFourPolicies {
    public void tune(List<ThreadPoolExecutor> pools) {
        pools.get(0).setRejectedExecutionHandler(new ThreadPoolExecutor.AbortPolicy());
        pools.get(1).setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
        pools.get(2).setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy()); // expect: SilentRejection
        pools.get(3).setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardOldestPolicy()); // expect: SilentRejection
    }
}
