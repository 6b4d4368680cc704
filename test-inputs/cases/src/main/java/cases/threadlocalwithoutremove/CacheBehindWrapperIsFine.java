package cases.threadlocalwithoutremove;

import java.util.HashMap;
import java.util.Map;

public class CacheBehindWrapperIsFine {
    private final PerThread<Map<String, String>> slugs = new PerThread<>();

    public String slug(String title) {
        Map<String, String> known = slugs.get();
        if (known == null) {
            known = new HashMap<>();
            slugs.set(known);
        }
        return known.computeIfAbsent(title, key -> key.replace(' ', '-'));
    }

    static final class PerThread<T> {
        private final ThreadLocal<T> value = new ThreadLocal<>();

        T get() {
            return value.get();
        }

        void set(T next) {
            value.set(next);
        }

        void dispose() {
            value.remove();
        }
    }
}
