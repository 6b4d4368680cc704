package cases.silentrejection;

import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Supplier;

public class DiscardPolicyChosenByName {
    public RejectedExecutionHandler policy(String name) {
        return switch (name) {
            case "caller" -> new ThreadPoolExecutor.CallerRunsPolicy();
            case "drop" -> new ThreadPoolExecutor.DiscardPolicy(); // note: SilentRejection
            default -> new ThreadPoolExecutor.AbortPolicy();
        };
    }

    public Supplier<RejectedExecutionHandler> fallback() {
        return ThreadPoolExecutor.DiscardOldestPolicy::new; // note: SilentRejection
    }
}
