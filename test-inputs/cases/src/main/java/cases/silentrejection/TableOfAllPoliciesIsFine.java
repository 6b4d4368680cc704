package cases.silentrejection;

import java.util.Map;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ThreadPoolExecutor;

public class TableOfAllPoliciesIsFine {
    public static final Map<String, RejectedExecutionHandler> BY_NAME = Map.of(
            "abort", new ThreadPoolExecutor.AbortPolicy(),
            "caller", new ThreadPoolExecutor.CallerRunsPolicy(),
            "newest", new ThreadPoolExecutor.DiscardPolicy(),
            "oldest", new ThreadPoolExecutor.DiscardOldestPolicy());

    public enum WhenFull {
        FAIL(new ThreadPoolExecutor.AbortPolicy()),
        RUN_HERE(new ThreadPoolExecutor.CallerRunsPolicy()),
        DROP_NEWEST(new ThreadPoolExecutor.DiscardPolicy()),
        DROP_OLDEST(new ThreadPoolExecutor.DiscardOldestPolicy());

        final RejectedExecutionHandler policy;

        WhenFull(RejectedExecutionHandler policy) {
            this.policy = policy;
        }
    }
}
