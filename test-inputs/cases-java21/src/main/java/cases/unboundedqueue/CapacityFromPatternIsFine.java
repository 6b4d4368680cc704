package cases.unboundedqueue;

import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;

public class CapacityFromPatternIsFine {
    public record Limit(Integer capacity) {
    }

    public BlockingDeque<String> queueFor(Object setting) {
        if (setting instanceof Limit(var capacity) && capacity < Integer.MAX_VALUE) {
            return new LinkedBlockingDeque<>(capacity);
        }
        return new LinkedBlockingDeque<>(128);
    }
}
