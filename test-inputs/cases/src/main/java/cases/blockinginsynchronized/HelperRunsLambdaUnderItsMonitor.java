package cases.blockinginsynchronized;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

public class HelperRunsLambdaUnderItsMonitor {
    static class Ledger {
        private final Object entries = new Object();

        <T> T locked(Supplier<T> work) {
            synchronized (entries) {
                return work.get();
            }
        }

        synchronized <T> T exclusively(Callable<T> work) throws Exception {
            return work.call();
        }
    }

    private final Ledger ledger = new Ledger();
    private final Lock audit = new ReentrantLock();

    public String inLambda(Path file) {
        return ledger.locked(
                () -> {
                    String text = read(file); // expect: BlockingInSynchronized
                    return text.strip();
                });
    }

    public String byReference(CompletableFuture<String> reply) {
        return ledger.locked(reply::join); // expect: BlockingInSynchronized
    }

    public String inAnonymousClass(Path file) throws Exception {
        return ledger.exclusively(
                new Callable<String>() {
                    @Override
                    public String call() throws IOException {
                        return Files.readString(file); // expect: BlockingInSynchronized
                    }
                });
    }

    public String alsoUnderALock(Path file) {
        audit.lock();
        try {
            return ledger.locked(() -> read(file)); // expect: BlockingInSynchronized
        } finally {
            audit.unlock();
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
