package cases.ignoredasyncfailure;

import java.util.List;
import java.util.concurrent.ExecutorService;
import org.slf4j.Logger;

public class TasksThatCannotFailAreFine {
    static final class Probe implements Runnable {
        private final Runnable check;
        private final Logger log;

        Probe(Runnable check, Logger log) {
            this.check = check;
            this.log = log;
        }

        @Override
        public void run() {
            try {
                check.run();
            } catch (RuntimeException e) {
                log.error("Probe failed", e);
            }
        }
    }

    public void probeAll(List<Runnable> checks, ExecutorService pool, Logger log) {
        checks.stream().map(check -> new Probe(check, log)).forEach(pool::submit);
    }
}
