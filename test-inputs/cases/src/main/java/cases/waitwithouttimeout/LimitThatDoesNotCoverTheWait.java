package cases.waitwithouttimeout;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

public class LimitThatDoesNotCoverTheWait {
    public String otherFuture(CompletableFuture<String> name, CompletableFuture<String> photo) {
        name.orTimeout(1, TimeUnit.SECONDS);
        return photo.join(); // expect: WaitWithoutTimeout
    }

    public String notDone(Future<String> reply) throws InterruptedException, ExecutionException {
        if (!reply.isDone()) {
            return reply.get(); // expect: WaitWithoutTimeout
        }
        return "";
    }

    public String allOfItself(CompletableFuture<String> name, CompletableFuture<String> photo) {
        CompletableFuture.allOf(name, photo).join(); // expect: WaitWithoutTimeout
        return name.join() + photo.join();
    }

    public String leftOutOfAllOf(CompletableFuture<String> name, CompletableFuture<String> photo) throws Exception {
        CompletableFuture.allOf(name).get(1, TimeUnit.SECONDS);
        return photo.join(); // expect: WaitWithoutTimeout
    }

    public String composedAfterLimit(CompletableFuture<String> id, Function<String, CompletableFuture<String>> lookUp) {
        return id.orTimeout(1, TimeUnit.SECONDS).thenCompose(lookUp).join(); // expect: WaitWithoutTimeout
    }
}
