package cases.waitwithouttimeout;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import lombok.SneakyThrows;

public class TimedAndUnrelatedCallsAreFine {
    @SneakyThrows
    public boolean timed(Future<Boolean> reply, Thread worker, Semaphore slots) {
        worker.join(5_000);
        return slots.tryAcquire(1, TimeUnit.SECONDS) && reply.get(1, TimeUnit.SECONDS);
    }

    public String gettersAndJoiners(Supplier<String> name, AtomicReference<String> city, Optional<String> street) {
        return String.join(", ", name.get(), city.get(), street.get());
    }

    public String now(CompletableFuture<String> reply) {
        return reply.getNow("pending");
    }
}
