package cases.unboundedexecutor;

import static java.lang.Integer.MAX_VALUE;
import static java.util.concurrent.Executors.newFixedThreadPool;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public enum EnumConstantsOwnPools {
    BULK(newFixedThreadPool(2)), // expect: UnboundedExecutor
    URGENT(new ThreadPoolExecutor(1, MAX_VALUE, 10, TimeUnit.SECONDS, new SynchronousQueue<>())); // expect: UnboundedExecutor

    private final ExecutorService pool;

    EnumConstantsOwnPools(ExecutorService pool) {
        this.pool = pool;
    }

    public void dispatch(Runnable delivery) {
        pool.execute(delivery);
    }
}
