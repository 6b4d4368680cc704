package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class BlockingInPatternSwitch {
    private final JdbcTemplate jdbc;
    private final List<String> notes = new ArrayList<>();

    public sealed interface Command {
    }

    public record Save(Path file) implements Command {
    }

    public record Pause(Duration length) implements Command {
    }

    public record Note(String text) implements Command {
    }

    public synchronized void apply(Command command) throws IOException, InterruptedException {
        switch (command) {
            case Save(Path file) -> Files.write(file, notes); // expect: BlockingInSynchronized
            case Pause(var length) -> Thread.sleep(length); // expect: BlockingInSynchronized
            case Note(String text) when known(text) -> System.out.println("Duplicate"); // expect: BlockingInSynchronized
            case Note(String text) -> notes.add(text);
        }
    }

    private boolean known(String text) {
        return jdbc.queryForObject("select count(*) from note where text = ?", Long.class, text) > 0;
    }
}
