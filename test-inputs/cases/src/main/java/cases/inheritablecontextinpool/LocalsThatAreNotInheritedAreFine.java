package cases.inheritablecontextinpool;

import io.netty.util.concurrent.FastThreadLocal;
import java.util.Arrays;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.core.NamedThreadLocal;

@RequiredArgsConstructor
public class LocalsThatAreNotInheritedAreFine {
    private static final ThreadLocal<String> USER = new NamedThreadLocal<>("user");
    private static final ThreadLocal<String> CURRENCY = InheritableThreadLocal.withInitial(() -> "EUR");
    private static final FastThreadLocal<String> PEER = new FastThreadLocal<>();
    private final ThreadLocal<String> supplied;

    public boolean inherits() {
        return supplied instanceof InheritableThreadLocal;
    }

    public static List<String> snapshot() {
        return Arrays.asList(USER.get(), CURRENCY.get(), PEER.get());
    }
}
