package cases.samepoolwait;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

public class NestedTaskOnFixedPool {
    public String render(Callable<String> header) throws InterruptedException, ExecutionException {
        try (var pool = Executors.newFixedThreadPool(1)) {
            Future<String> page = pool.submit(() -> pool.submit(header).get() + " body"); // expect: SamePoolWait
            return page.get();
        }
    }
}
