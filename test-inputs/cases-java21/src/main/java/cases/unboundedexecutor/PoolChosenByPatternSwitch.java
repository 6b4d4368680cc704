package cases.unboundedexecutor;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class PoolChosenByPatternSwitch {
    public sealed interface Plan {
    }

    public record Fixed(int threads) implements Plan {
    }

    public record Elastic(int warm) implements Plan {
    }

    public record PerTask() implements Plan {
    }

    public ExecutorService poolFor(Plan plan) {
        return switch (plan) {
            case Fixed(int threads) when threads == 1 -> Executors.newSingleThreadExecutor(); // expect: UnboundedExecutor
            case Fixed(int threads) -> new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS,
                    new ArrayBlockingQueue<>(100));
            case Elastic(var warm) -> new ThreadPoolExecutor(warm, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, // expect: UnboundedExecutor
                    new SynchronousQueue<>());
            case PerTask ignored -> Executors.newVirtualThreadPerTaskExecutor();
        };
    }
}
