package cases.countdownoutsidefinally;

import java.io.Closeable;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;

public class QuietTidyingIsFine {
    public void closeAll(Queue<Closeable> idle, Executor owner, CountDownLatch done) {
        owner.execute(() -> {
            for (Closeable each = idle.poll(); each != null; each = idle.poll()) {
                close(each);
            }
            done.countDown();
        });
    }

    private static void close(Closeable connection) {
        try {
            connection.close();
        } catch (Exception e) {
            System.err.println(e);
        }
    }
}
