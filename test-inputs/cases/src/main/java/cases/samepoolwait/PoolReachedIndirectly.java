package cases.samepoolwait;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

public class PoolReachedIndirectly {
    private final ExecutorService pickers = Executors.newFixedThreadPool(2);
    private final ExecutorService printers = Executors.newFixedThreadPool(2);

    public void byFutureTask() {
        pickers.submit(() -> {
            FutureTask<String> shelf = new FutureTask<>(() -> "A4");
            pickers.execute(shelf);
            return shelf.get(); // expect: SamePoolWait
        });
    }

    public void byCompletionService() {
        pickers.submit(() -> {
            CompletionService<String> shelves = new ExecutorCompletionService<>(pickers);
            shelves.submit(() -> "A4");
            return shelves.take().get(); // expect: SamePoolWait
        });
    }

    public void byHelper() {
        pickers.submit(() -> labelOn(pickers).get()); // expect: SamePoolWait
        pickers.submit(() -> labelOn(printers).get());
    }

    public void byConstructor() {
        pickers.submit(new Packing(pickers));
    }

    private static Future<String> labelOn(ExecutorService pool) {
        return pool.submit(() -> "fragile");
    }

    static class Packing implements Callable<String> {
        private final ExecutorService helpers;

        Packing(ExecutorService helpers) {
            this.helpers = helpers;
        }

        @Override
        public String call() throws InterruptedException, ExecutionException {
            return helpers.submit(() -> "box").get(); // expect: SamePoolWait
        }
    }
}
