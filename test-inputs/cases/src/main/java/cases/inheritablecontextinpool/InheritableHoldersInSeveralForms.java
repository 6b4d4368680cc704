package cases.inheritablecontextinpool;

import java.util.Locale;
import lombok.Getter;
import org.springframework.core.NamedInheritableThreadLocal;

public class InheritableHoldersInSeveralForms {
    private static final InheritableThreadLocal<String> TENANT = new InheritableThreadLocal<>(); // note: InheritableContextInPool
    private static final ThreadLocal<Locale> LOCALE;

    static {
        LOCALE = new NamedInheritableThreadLocal<>("locale"); // note: InheritableContextInPool
    }

    @Getter private final ThreadLocal<Long> deadline = new java.lang.InheritableThreadLocal<Long>(); // note: InheritableContextInPool

    public static String describe() {
        return TENANT.get() + "/" + LOCALE.get();
    }
}
