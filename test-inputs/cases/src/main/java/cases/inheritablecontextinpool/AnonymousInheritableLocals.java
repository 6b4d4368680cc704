package cases.inheritablecontextinpool;

public class AnonymousInheritableLocals {
    private static final ThreadLocal<String> CHANNEL = new InheritableThreadLocal<>() { // note: InheritableContextInPool
        @Override
        protected String initialValue() {
            return "web";
        }
    };

    public static String channel() {
        return CHANNEL.get();
    }
}
