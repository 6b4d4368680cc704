package cases.countdownoutsidefinally;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class StartSignalsAreFine {
    public void announceThenServe(Runnable server, CountDownLatch started, Executor pool) {
        pool.execute(() -> {
            started.countDown();
            server.run();
        });
    }

    public void onlySignal(CountDownLatch tick, ScheduledExecutorService timer) {
        timer.schedule(tick::countDown, 1, TimeUnit.SECONDS);
    }

    public void race(Runnable bidder, CountDownLatch ready, CountDownLatch go, CountDownLatch done, Executor pool) {
        pool.execute(() -> {
            ready.countDown();
            try {
                Uninterruptibles.awaitUninterruptibly(go);
                bidder.run();
            } finally {
                done.countDown();
            }
        });
        go.countDown();
    }
}
