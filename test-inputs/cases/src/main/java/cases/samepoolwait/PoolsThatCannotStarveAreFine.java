package cases.samepoolwait;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;

public class PoolsThatCannotStarveAreFine {
    private final ExecutorService elastic = Executors.newCachedThreadPool();
    private final ForkJoinPool stealing = new ForkJoinPool(4);
    private final ExecutorService own = Executors.newFixedThreadPool(2);

    public Future<String> cached(Callable<String> part) {
        return elastic.submit(() -> elastic.submit(part).get());
    }

    public Future<String> forkJoin(Callable<String> part) {
        return stealing.submit(() -> stealing.submit(part).join());
    }

    public Future<String> otherPool(Callable<String> part) {
        return own.submit(() -> elastic.submit(part).get());
    }
}
