package cases.unboundedexecutor;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class OwnFactoriesWithJdkNamesAreFine {
    private final ExecutorService packers = Executors.newFixedThreadPool(4);

    public void pack(Runnable parcel) {
        packers.execute(parcel);
    }

    static final class Executors {
        static ExecutorService newFixedThreadPool(int size) {
            return new ThreadPoolExecutor(size, size, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(size * 50));
        }
    }
}
