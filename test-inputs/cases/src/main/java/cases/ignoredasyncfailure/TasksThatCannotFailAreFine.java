package cases.ignoredasyncfailure;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.slf4j.Logger;

public class TasksThatCannotFailAreFine {
    public interface Named {
        String getName();
    }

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

    public CompletableFuture<String> traced(CompletableFuture<String> reply, Named peer, Logger log) {
        reply.thenAccept(text -> log.debug("{} answered {}", peer.getName(), text));
        return reply;
    }
}
