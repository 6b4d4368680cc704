package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

public class ProcessWideSetUpThatMayReadAFile {
    private static final AtomicReference<String> OPERATOR = new AtomicReference<>();
    private static String licence;

    private final List<String> entries = new ArrayList<>();

    public synchronized void sign() throws IOException {
        entries.add(operator());
    }

    public synchronized void stamp() throws IOException {
        entries.add(licence()); // expect: BlockingInSynchronized
    }

    public synchronized void signAfresh() throws IOException {
        entries.add(findOperator()); // expect: BlockingInSynchronized
    }

    private static String operator() throws IOException {
        if (OPERATOR.get() == null) {
            OPERATOR.compareAndSet(null, findOperator());
        }
        return OPERATOR.get();
    }

    private static String licence() throws IOException {
        if (licence == null) {
            licence = Files.readString(Path.of("licence.txt"));
        }
        return licence;
    }

    private static String findOperator() throws IOException {
        if (Boolean.getBoolean("operator.file")) {
            return Files.readString(Path.of("operator.txt"));
        }
        return System.getProperty("user.name");
    }
}
