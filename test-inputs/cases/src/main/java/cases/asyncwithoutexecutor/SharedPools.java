package cases.asyncwithoutexecutor;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;

final class SharedPools {
    static final ExecutorService COMMON = ForkJoinPool.commonPool();
    static final ExecutorService REPORTS = new ForkJoinPool(3);

    private SharedPools() {
    }
}
