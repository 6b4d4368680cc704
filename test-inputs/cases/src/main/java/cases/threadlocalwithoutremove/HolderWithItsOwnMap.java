package cases.threadlocalwithoutremove;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;

public class HolderWithItsOwnMap {
    private Executor executor;

    public void handle(String shop, Runnable work) {
        CallContext.put("shop", shop); // expect: ThreadLocalWithoutRemove
        work.run();
        CallContext.clear();
    }

    public void handleLater(String shop, List<String> shops) {
        executor.execute(() -> {
            CallContext.put("shop", shop); // expect: ThreadLocalWithoutRemove
            shops.add(shop);
        });
    }

    public void handleSafely(String shop, Runnable work) {
        CallContext.put("shop", shop);
        try {
            work.run();
        } finally {
            CallContext.clear();
        }
    }

    public void addToRequest(String coupon, List<String> coupons) {
        CallContext.put("coupon", coupon);
        coupons.add(coupon);
    }

    public void trimLater(List<String> names) {
        executor.execute(() -> names.add(ParseContext.trimmed(" a ")));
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

    static final class ParseContext {
        private static final ThreadLocal<Map<String, String>> TRIMMED = ThreadLocal.withInitial(HashMap::new);

        static String trimmed(String text) {
            if (!TRIMMED.get().containsKey(text)) {
                TRIMMED.get().put(text, text.trim());
            }
            return TRIMMED.get().get(text);
        }

        static void clear() {
            TRIMMED.remove();
        }
    }
}
