package cases.executorleak;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import lombok.SneakyThrows;

public class AwaitedButNeverShutDown {
    @SneakyThrows
    public void convert(List<Runnable> pages) {
        ExecutorService pool = Executors.newFixedThreadPool(4); // expect: ExecutorLeak
        pages.forEach(pool::execute);
        pool.awaitTermination(1, TimeUnit.MINUTES);
    }

    public void pipeline(Runnable read, Runnable write) {
        ExecutorService readers = Executors.newFixedThreadPool(2);
        ExecutorService writers = Executors.newFixedThreadPool(2); // expect: ExecutorLeak
        try {
            readers.execute(read);
            writers.execute(write);
        } finally {
            readers.shutdown();
        }
    }
}
