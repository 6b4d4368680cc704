package cases.executorleak;

import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class PoolsThatEndByThemselvesAreFine implements AutoCloseable {
    private final ScheduledExecutorService deadlines = Executors.newScheduledThreadPool(0, task -> new Thread(task, "deadlines"));

    public static void main(String[] args) {
        new ForkJoinPool(2).execute(() -> System.out.println("done"));
    }

    public void expire(Runnable action) {
        deadlines.schedule(action, 1, TimeUnit.MINUTES);
    }

    @Override
    public void close() {
        System.out.println("closed");
    }
}
