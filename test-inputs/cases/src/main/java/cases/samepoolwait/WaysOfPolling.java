package cases.samepoolwait;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

public class WaysOfPolling {
    private final ExecutorService pool = Executors.newFixedThreadPool(4);
    private final ExecutorService other = Executors.newFixedThreadPool(4);

    public Future<?> oneByOne(List<Runnable> parts) {
        return pool.submit(() -> {
            List<Future<?>> started = new ArrayList<>();
            for (Runnable part : parts) {
                started.add(pool.submit(part));
            }
            for (Future<?> each : started) {
                while (!each.isDone()) { // expect: SamePoolWait
                    TimeUnit.MILLISECONDS.sleep(10);
                }
            }
            return null;
        });
    }

    public Future<?> spinning(Runnable part) {
        return pool.submit(() -> {
            CompletableFuture<Void> started = CompletableFuture.runAsync(part, pool);
            while (!started.isDone()) { // expect: SamePoolWait
            }
        });
    }

    public Future<?> thinningOut(Runnable part) {
        return pool.submit(() -> {
            List<Future<?>> pending = new ArrayList<>();
            pending.add(pool.submit(part));
            while (!pending.isEmpty()) {
                pending.removeIf(Future::isDone); // expect: SamePoolWait
                LockSupport.parkNanos(1000);
            }
        });
    }

    public Future<?> byFlag(Runnable part) {
        return pool.submit(() -> {
            List<Future<?>> started = List.of(pool.submit(part), pool.submit(part));
            boolean finished = false;
            while (!finished) {
                finished = true;
                for (Future<?> each : started) {
                    if (!each.isDone()) { // expect: SamePoolWait
                        finished = false;
                    }
                }
                Thread.sleep(10);
            }
            return null;
        });
    }

    public Future<?> byCounter(List<Runnable> parts) {
        return pool.submit(() -> {
            AtomicInteger left = new AtomicInteger(parts.size());
            for (Runnable part : parts) {
                pool.execute(() -> {
                    part.run();
                    left.decrementAndGet();
                });
            }
            while (left.get() > 0) { // expect: SamePoolWait
                Thread.sleep(10);
            }
            return null;
        });
    }

    public Future<?> thenReads(Callable<String> part) {
        return pool.submit(() -> {
            Future<String> started = pool.submit(part);
            while (true) {
                if (started.isDone()) { // expect: SamePoolWait
                    return started.get();
                }
                Thread.sleep(10);
            }
        });
    }

    public Future<?> throughAHelper(Runnable part) {
        return pool.submit(() -> {
            List<Future<?>> started = List.of(pool.submit(part));
            while (!allDone(started)) { // expect: SamePoolWait
                LockSupport.parkNanos(1000);
            }
        });
    }

    private static boolean allDone(List<Future<?>> parts) {
        return parts.stream().allMatch(Future::isDone);
    }

    public Future<?> onAnotherPool(Runnable part) {
        return pool.submit(() -> {
            Future<?> started = other.submit(part);
            while (!started.isDone()) {
                Thread.sleep(10);
            }
            return null;
        });
    }

    public Future<?> onlyLooks(List<Runnable> parts) {
        return pool.submit(() -> {
            int done = 0;
            for (Runnable part : parts) {
                Future<?> started = pool.submit(part);
                Thread.sleep(10);
                if (started.isDone()) {
                    done++;
                }
            }
            return done;
        });
    }
}
