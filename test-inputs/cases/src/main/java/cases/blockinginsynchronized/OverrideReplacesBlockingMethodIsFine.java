package cases.blockinginsynchronized;

import java.nio.file.Path;
import java.util.Map;

public class OverrideReplacesBlockingMethodIsFine {
    private final MemoryStore store = new MemoryStore();

    public synchronized void remember(Map<String, String> values) {
        store.persist(values);
    }

    static final class MemoryStore extends SettingsStore {
        private Map<String, String> saved = Map.of();

        MemoryStore() {
            super(Path.of("unused"));
        }

        @Override
        protected void persist(Map<String, String> values) {
            saved = Map.copyOf(values);
        }
    }
}
