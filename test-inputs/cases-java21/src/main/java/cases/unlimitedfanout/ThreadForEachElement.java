package cases.unlimitedfanout;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class ThreadForEachElement {
    private final ExecutorService threads = Executors.newThreadPerTaskExecutor(Thread.ofVirtual().name("rows-", 0).factory());
    private final JdbcTemplate jdbc;

    public void started(long[] ids) {
        for (long id : ids) {
            Thread.startVirtualThread(() -> delete(id)); // expect: UnlimitedFanOut
        }
    }

    public void built(List<Long> ids) {
        Thread.Builder builder = Thread.ofVirtual().name("delete");
        ids.forEach(id -> builder.start(() -> delete(id))); // expect: UnlimitedFanOut
    }

    public void counted(int pages) {
        for (int i = 0; i < pages; i++) {
            int page = i;
            threads.execute(() -> delete(page)); // expect: UnlimitedFanOut
        }
    }

    public void tenThousand() {
        IntStream.range(0, 10_000).forEach(id -> threads.execute(() -> delete(id))); // expect: UnlimitedFanOut
    }

    public void batch(List<Long> ids) throws InterruptedException {
        threads.invokeAll(ids.stream().<Callable<Integer>>map(id -> () -> delete(id)).toList()); // expect: UnlimitedFanOut
    }

    public void collected(List<Long> ids) throws InterruptedException {
        List<Callable<Integer>> tasks = new ArrayList<>();
        for (long id : ids) {
            tasks.add(() -> delete(id));
        }
        threads.invokeAll(tasks); // expect: UnlimitedFanOut
    }

    public void queued(BlockingQueue<Long> ids) throws InterruptedException {
        while (true) {
            long id = ids.take();
            later(() -> delete(id)); // expect: UnlimitedFanOut
        }
    }

    public void byHelper(List<Long> ids) {
        for (long id : ids) {
            deleteLater(id);
        }
    }

    public void awaitedAtTheEnd(List<Long> ids) throws InterruptedException, ExecutionException {
        List<Future<Integer>> results = new ArrayList<>();
        for (long id : ids) {
            results.add(threads.submit(() -> delete(id))); // expect: UnlimitedFanOut
        }
        for (Future<Integer> result : results) {
            result.get();
        }
    }

    private void deleteLater(long id) {
        threads.execute(() -> delete(id)); // expect: UnlimitedFanOut
    }

    private void later(Runnable task) {
        threads.execute(task);
    }

    private int delete(long id) {
        return jdbc.update("delete from carts where id = ?", id);
    }
}
