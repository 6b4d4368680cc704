package cases.blockinginsynchronized;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

public class SnapshotThenWriteOutsideIsFine extends SettingsStore {
    private final Map<String, String> values = new HashMap<>();

    public SnapshotThenWriteOutsideIsFine(Path file) {
        super(file);
    }

    public void save() {
        persist(snapshot());
    }

    public void saveAndClear() {
        Map<String, String> copy;
        synchronized (this) {
            copy = Map.copyOf(values);
            values.clear();
        }
        persist(copy);
    }

    private synchronized Map<String, String> snapshot() {
        return Map.copyOf(values);
    }
}
