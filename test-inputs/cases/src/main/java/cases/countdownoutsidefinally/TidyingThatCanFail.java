package cases.countdownoutsidefinally;

import java.io.Closeable;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;

public class TidyingThatCanFail {
    public void closeAll(Queue<Closeable> idle, Executor owner, CountDownLatch done) {
        owner.execute(() -> {
            for (Closeable each = idle.poll(); each != null; each = idle.poll()) {
                close(each);
            }
            done.countDown(); // note: CountDownOutsideFinally
        });
    }

    private static void close(Closeable connection) {
        try {
            connection.close();
        } catch (IOException e) {
            System.err.println(e);
        }
    }
}
