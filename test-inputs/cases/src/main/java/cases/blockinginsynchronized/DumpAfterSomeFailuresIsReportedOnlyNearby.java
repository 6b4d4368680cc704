package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class DumpAfterSomeFailuresIsReportedOnlyNearby {
    public synchronized void near(DumpingRunner runner, Runnable job) throws IOException {
        runner.run(job); // expect: BlockingInSynchronized
    }

    public synchronized void far(JobDesk desk, Runnable job) throws IOException {
        desk.accept(job);
    }
}

class JobDesk {
    private final DumpingRunner runner = new DumpingRunner();

    void accept(Runnable job) throws IOException {
        runner.run(job);
    }
}

class DumpingRunner {
    private int failures;

    void run(Runnable job) throws IOException {
        try {
            job.run();
        } catch (IllegalStateException e) {
            if (++failures == 100) {
                Files.writeString(Path.of("dump.txt"), e.toString());
            }
        }
    }
}
