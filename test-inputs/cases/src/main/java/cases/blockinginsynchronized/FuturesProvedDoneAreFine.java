package cases.blockinginsynchronized;

import com.google.common.util.concurrent.Futures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

public class FuturesProvedDoneAreFine {
    private long total;

    public synchronized void addIfReady(Future<Long> fee) throws InterruptedException, ExecutionException {
        if (!fee.isDone()) {
            return;
        }
        total += fee.get();
    }

    public synchronized long peek(CompletableFuture<Long> fee) {
        return fee.isDone() && !fee.isCompletedExceptionally() ? fee.join() : total;
    }

    public void addBoth(CompletableFuture<Long> goods, CompletableFuture<Long> tax) {
        CompletableFuture.allOf(goods, tax).join();
        synchronized (this) {
            total += goods.join() + tax.join();
        }
    }

    public synchronized void addDone(Future<Long> fee) throws ExecutionException {
        total += Futures.getDone(fee);
    }
}
