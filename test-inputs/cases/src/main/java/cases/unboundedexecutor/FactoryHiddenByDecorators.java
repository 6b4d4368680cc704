package cases.unboundedexecutor;

import com.google.common.util.concurrent.ListenableFuture;
import com.google.common.util.concurrent.ListeningExecutorService;
import com.google.common.util.concurrent.MoreExecutors;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class FactoryHiddenByDecorators {
    private final ListeningExecutorService quotes = MoreExecutors.listeningDecorator(
            Executors.newFixedThreadPool(6)); // expect: UnboundedExecutor
    private final ExecutorService audit = Executors.unconfigurableExecutorService(
            Executors.newCachedThreadPool()); // expect: UnboundedExecutor

    public ListenableFuture<Long> quote(Callable<Long> carrier, Runnable record) {
        audit.execute(record);
        return quotes.submit(carrier);
    }
}
