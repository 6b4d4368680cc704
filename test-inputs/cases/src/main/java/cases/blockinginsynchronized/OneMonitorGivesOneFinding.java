package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public class OneMonitorGivesOneFinding {
    private final List<String> guests = new ArrayList<>();

    public synchronized void add(String guest) throws IOException {
        guests.add(guest);
        changed();
    }

    public synchronized void copyTo(OneMonitorGivesOneFinding other) throws IOException {
        other.save(); // expect: BlockingInSynchronized
    }

    private void changed() throws IOException {
        save();
    }

    public synchronized void save() throws IOException {
        Files.write(Path.of("guests.txt"), guests); // expect: BlockingInSynchronized
    }
}
