package cases.swallowedinterrupt;

import static java.lang.Thread.currentThread;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class FlagRestoredLaterOrByHelperIsFine {
    public String uninterruptibly(BlockingQueue<String> replies) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return replies.take();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    public void byHelper() {
        try {
            Thread.sleep(100);
        } catch (InterruptedException e) {
            restore(e);
        }
    }

    public String inMultiCatch(Future<String> reply) {
        try {
            return reply.get();
        } catch (InterruptedException | ExecutionException e) {
            if (e instanceof InterruptedException) {
                currentThread().interrupt();
            }
            return "unknown";
        }
    }

    private static void restore(InterruptedException cause) {
        log.debug("Interrupted", cause);
        currentThread().interrupt();
    }
}
