package cases.asyncwithoutexecutor;

import com.google.common.util.concurrent.AsyncCallable;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import org.redisson.api.RBucket;
import org.redisson.api.RLock;

public class LibraryAsyncMethodsAreFine {
    public CompletionStage<Boolean> claim(RLock lock) {
        return lock.tryLockAsync();
    }

    public CompletionStage<String> cached(RBucket<String> bucket) {
        return bucket.getAsync().thenApply(String::strip);
    }

    public AsyncContext detach(HttpServletRequest request) {
        return request.startAsync();
    }

    public ListenableFuture<String> submit(AsyncCallable<String> call, Executor pool) {
        return Futures.submitAsync(call, pool);
    }
}
