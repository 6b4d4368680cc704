package cases.samepoolwait;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.Closeable;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

public class SearchPollsItsOwnSubtasksFixedIsFine {
    private final SearchEngineFixed engine;

    public SearchPollsItsOwnSubtasksFixedIsFine(SearchEngineFixed engine) {
        this.engine = engine;
    }

    public Future<Integer> start(List<Runnable> shards) {
        return engine.workers().submit(() -> new ShardScanFixed(engine, shards).count());
    }
}

class SearchEngineFixed implements Closeable {
    private final ExecutorService workers;

    SearchEngineFixed(int threads) {
        workers = Executors.newCachedThreadPool(new ThreadFactoryBuilder().setNameFormat("search-%d").build());
    }

    ExecutorService workers() {
        return workers;
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}

class ShardScanFixed {
    private final SearchEngineFixed engine;
    private final List<Runnable> shards;

    ShardScanFixed(SearchEngineFixed engine, List<Runnable> shards) {
        this.engine = engine;
        this.shards = shards;
    }

    int count() throws InterruptedException {
        ExecutorService pool = engine.workers();
        List<Future<?>> parts = shards.stream().map(shard -> pool.submit(shard)).collect(Collectors.toList());
        while (!parts.stream().allMatch(Future::isDone)) {
            Thread.sleep(50);
        }
        return parts.size();
    }
}
