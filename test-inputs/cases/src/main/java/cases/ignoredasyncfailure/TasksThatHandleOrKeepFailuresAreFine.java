package cases.ignoredasyncfailure;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.SubmissionPublisher;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;

@Slf4j
@RequiredArgsConstructor
public class TasksThatHandleOrKeepFailuresAreFine {
    private final ExecutorService pool;

    public void catchesEverything(Runnable sync) {
        pool.submit(() -> {
            try {
                sync.run();
            } catch (Exception e) {
                log.error("Sync failed", e);
            }
        });
    }

    public void executed(Runnable sync) {
        pool.execute(sync);
    }

    public List<Future<?>> collected(List<Runnable> jobs) {
        List<Future<?>> started = new ArrayList<>();
        jobs.forEach(job -> started.add(pool.submit(job)));
        return started;
    }

    public String completionService(Callable<String> mirror) throws InterruptedException, ExecutionException {
        CompletionService<String> race = new ExecutorCompletionService<>(pool);
        race.submit(mirror);
        return race.take().get();
    }

    public void notAFuture(SubmissionPublisher<String> events) {
        events.submit("synced");
    }
}
