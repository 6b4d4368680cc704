package cases.blockinginsynchronized;

import java.util.concurrent.CompletableFuture;

public class DoneCheckOnWrongFutureOrBranch {
    private long total;

    public synchronized void add(CompletableFuture<Long> goods, CompletableFuture<Long> tax) {
        if (goods.isDone()) {
            total += goods.join();
            total += tax.join(); // expect: BlockingInSynchronized
        }
    }

    public synchronized void addLate(CompletableFuture<Long> fee) {
        if (!fee.isDone()) {
            total += fee.join(); // expect: BlockingInSynchronized
        }
    }
}
