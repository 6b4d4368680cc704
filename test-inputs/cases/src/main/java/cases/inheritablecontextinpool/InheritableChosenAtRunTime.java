package cases.inheritablecontextinpool;

import java.util.function.Supplier;
import lombok.experimental.UtilityClass;

@UtilityClass
public class InheritableChosenAtRunTime {
    public static ThreadLocal<String> holder(boolean inherit) {
        return inherit
                ? new InheritableThreadLocal<>() // note: InheritableContextInPool
                : new ThreadLocal<>();
    }

    public static Supplier<ThreadLocal<String>> holders() {
        return InheritableThreadLocal::new; // note: InheritableContextInPool
    }
}
