package cases.samepoolwait;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

public class NestedTaskOnVirtualThreadsIsFine {
    private final ExecutorService virtual = Executors.newVirtualThreadPerTaskExecutor();

    public Future<String> render(Callable<String> header) {
        return virtual.submit(() -> virtual.submit(header).get() + " body");
    }
}
