package cases.contextlostinasync;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;

public class EntryOfAHoldersOwnMap {
    private Executor executor;

    public void print() {
        executor.execute(() -> System.out.println(CallContext.get("shop"))); // expect: ContextLostInAsync
    }

    public void printForShop() {
        String shop = CallContext.get("shop");
        executor.execute(() -> {
            CallContext.put("shop", shop);
            try {
                System.out.println(CallContext.get("shop"));
            } finally {
                CallContext.clear();
            }
        });
    }

    public void tidy() {
        executor.execute(CallContext::clear);
    }

    static final class CallContext {
        private static final ThreadLocal<Map<String, String>> ENTRIES = ThreadLocal.withInitial(HashMap::new);

        static void put(String key, String value) {
            ENTRIES.get().put(key, value);
        }

        static String get(String key) {
            return ENTRIES.get().get(key);
        }

        static void clear() {
            ENTRIES.get().clear();
        }
    }
}
