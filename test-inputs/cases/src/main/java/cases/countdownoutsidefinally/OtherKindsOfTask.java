package cases.countdownoutsidefinally;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

public class OtherKindsOfTask {
    public void onThread(Runnable warmUp, CountDownLatch warm) {
        new Thread(() -> {
            warmUp.run();
            warm.countDown(); // expect: CountDownOutsideFinally
        }).start();
    }

    public Future<String> asCallable(Callable<String> quote, CountDownLatch quoted, ExecutorService pool) {
        return pool.submit(new Callable<String>() {
            @Override
            public String call() throws Exception {
                String price = quote.call();
                quoted.countDown(); // expect: CountDownOutsideFinally
                return price;
            }
        });
    }

    public CompletableFuture<Void> asFuture(Runnable step, CountDownLatch done, Executor pool) {
        return CompletableFuture.runAsync(() -> {
            step.run();
            done.countDown(); // expect: CountDownOutsideFinally
        }, pool);
    }
}
