package cases.blockinginsynchronized;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lombok.SneakyThrows;

public abstract class SettingsStore {
    private final Path file;

    protected SettingsStore(Path file) {
        this.file = file;
    }

    @SneakyThrows
    protected void persist(Map<String, String> values) {
        Files.write(file, lines(values));
    }

    protected List<String> lines(Map<String, String> values) {
        return values.entrySet().stream().map(Object::toString).toList();
    }
}
