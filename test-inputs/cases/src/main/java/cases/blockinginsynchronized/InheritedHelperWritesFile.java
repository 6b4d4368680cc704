package cases.blockinginsynchronized;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lombok.Synchronized;

public class InheritedHelperWritesFile extends SettingsStore {
    private final Object guard = new Object();
    private final Map<String, String> values = new HashMap<>();

    public InheritedHelperWritesFile(Path file) {
        super(file);
    }

    @Synchronized("guard")
    public void put(String key, String value) {
        values.put(key, value);
        persist(values); // expect: BlockingInSynchronized
    }

    @Synchronized("guard")
    public List<String> preview() {
        return lines(values);
    }
}
