package cases.waitwithouttimeout;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

public class UntimedFormsOfAnApiAreFine {
    public static <T> T resultOf(Future<T> future) throws InterruptedException, ExecutionException {
        return future.get();
    }

    public static <T> T resultOf(Future<T> future, long millis)
            throws InterruptedException, ExecutionException, TimeoutException {
        return future.get(millis, TimeUnit.MILLISECONDS);
    }

    interface Gate {
        void block() throws InterruptedException;
    }

    static class LatchGate implements Gate {
        private final CountDownLatch open = new CountDownLatch(1);

        @Override
        public void block() throws InterruptedException {
            open.await();
        }
    }

    interface Catalogue {
        CompletableFuture<String> titleAsync(String isbn);

        default String title(String isbn) {
            return titleAsync(isbn).join();
        }
    }
}
