package cases.blockinginsynchronized;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

public class HelperBlocksBehindTypeSwitch {
    private int handled;

    public synchronized void handle(Object reply) {
        System.out.println(unwrap(reply)); // expect: BlockingInSynchronized
        handled++;
    }

    private static Object unwrap(Object reply) {
        return switch (reply) {
            case CompletableFuture<?> pending -> pending.join();
            case Optional<?> maybe -> maybe.orElse(null);
            default -> reply;
        };
    }
}
