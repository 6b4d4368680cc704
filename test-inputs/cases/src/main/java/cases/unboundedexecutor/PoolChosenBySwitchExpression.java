package cases.unboundedexecutor;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class PoolChosenBySwitchExpression {
    public enum Load {
        SERIAL, BURSTY, STEADY
    }

    public ExecutorService poolFor(Load load) {
        return switch (load) {
            case SERIAL -> Executors.newSingleThreadExecutor(); // expect: UnboundedExecutor
            case BURSTY -> Executors.newCachedThreadPool(); // expect: UnboundedExecutor
            case STEADY -> new ThreadPoolExecutor(4, 4, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(200));
        };
    }
}
