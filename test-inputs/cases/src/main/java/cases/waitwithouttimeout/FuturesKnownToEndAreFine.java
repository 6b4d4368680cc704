package cases.waitwithouttimeout;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

public class FuturesKnownToEndAreFine {
    public String limitedEarlier(CompletableFuture<String> reply) {
        reply.orTimeout(2, TimeUnit.SECONDS);
        return reply.join();
    }

    public int mappedAfterLimit(CompletableFuture<String> reply) {
        return reply.orTimeout(2, TimeUnit.SECONDS).thenApply(String::length).exceptionally(failure -> 0).join();
    }

    public String guarded(Future<String> reply) throws InterruptedException, ExecutionException {
        if (!reply.isDone()) {
            return "pending";
        }
        return reply.get();
    }

    public CompletableFuture<String> insideAllOf(CompletableFuture<String> name, CompletableFuture<String> photo) {
        return CompletableFuture.allOf(name, photo).thenApply(done -> name.join() + photo.join());
    }

    public CompletableFuture<List<String>> listInsideAllOf(List<CompletableFuture<String>> replies) {
        return CompletableFuture.allOf(replies.toArray(CompletableFuture[]::new))
                .thenApply(done -> replies.stream().map(CompletableFuture::join).toList());
    }

    public String alreadyComplete() {
        return CompletableFuture.completedFuture("cached").join();
    }
}
