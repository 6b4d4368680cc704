package cases.samepoolwait;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

public class LatchCountedDownByOwnPool {
    private final ExecutorService pool = Executors.newFixedThreadPool(2);

    public Future<Boolean> print(List<Runnable> pages) {
        return pool.submit(() -> {
            CountDownLatch printed = new CountDownLatch(pages.size());
            for (Runnable page : pages) {
                pool.execute(() -> {
                    try {
                        page.run();
                    } finally {
                        printed.countDown();
                    }
                });
            }
            printed.await(); // expect: SamePoolWait
            return true;
        });
    }
}
