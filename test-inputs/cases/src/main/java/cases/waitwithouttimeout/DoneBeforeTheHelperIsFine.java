package cases.waitwithouttimeout;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

public class DoneBeforeTheHelperIsFine {
    public String peek(CompletableFuture<String> quote) {
        return quote.isDone() ? unwrap(quote) : "";
    }

    private static String unwrap(CompletableFuture<String> finished) {
        return finished.join();
    }

    public String viaView(CompletableFuture<String> quote)
            throws InterruptedException, ExecutionException, TimeoutException {
        quote.toCompletableFuture().get(1, TimeUnit.SECONDS);
        return quote.join();
    }

    public abstract static class Reply implements Future<String> {
        public static Reply allOf(Reply... replies) {
            return replies[0];
        }

        public abstract Reply thenCall(java.util.concurrent.Callable<String> next);
    }

    public Reply both(Reply left, Reply right) {
        return Reply.allOf(left, right).thenCall(() -> left.get() + right.get());
    }
}
