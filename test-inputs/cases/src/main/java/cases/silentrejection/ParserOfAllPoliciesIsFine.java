package cases.silentrejection;

import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ThreadPoolExecutor;

public class ParserOfAllPoliciesIsFine {
    public RejectedExecutionHandler parse(String setting) {
        return switch (setting) {
            case "abort" -> new ThreadPoolExecutor.AbortPolicy();
            case "caller" -> new ThreadPoolExecutor.CallerRunsPolicy();
            case "newest" -> new ThreadPoolExecutor.DiscardPolicy();
            case "oldest" -> new ThreadPoolExecutor.DiscardOldestPolicy();
            default -> throw new IllegalArgumentException(setting);
        };
    }
}
