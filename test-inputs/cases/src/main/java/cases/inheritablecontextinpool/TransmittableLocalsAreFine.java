package cases.inheritablecontextinpool;

import com.alibaba.ttl.TransmittableThreadLocal;
import java.util.Arrays;
import java.util.List;

public class TransmittableLocalsAreFine {
    private static final InheritableThreadLocal<String> TENANT = new TransmittableThreadLocal<>();
    private static final ThreadLocal<String> CHANNEL = new TransmittableThreadLocal<>() {
        @Override
        protected String initialValue() {
            return "web";
        }
    };
    private static final ThreadLocal<String> REGION = TransmittableThreadLocal.withInitial(() -> "eu");
    private static final ThreadLocal<String> TRACE = new TraceLocal();

    public static List<String> snapshot() {
        return Arrays.asList(TENANT.get(), CHANNEL.get(), REGION.get(), TRACE.get());
    }

    static final class TraceLocal extends TransmittableThreadLocal<String> {
    }
}
