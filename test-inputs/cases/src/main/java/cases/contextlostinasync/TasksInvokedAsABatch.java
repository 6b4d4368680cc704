package cases.contextlostinasync;

import com.google.common.util.concurrent.MoreExecutors;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;

public class TasksInvokedAsABatch {
    private static final ThreadLocal<String> REGION = new ThreadLocal<>();
    private ExecutorService pool;

    public static void setRegion(String region) {
        REGION.set(region);
    }

    public void price(List<String> skus) throws InterruptedException {
        List<Callable<String>> tasks = new ArrayList<>();
        for (String sku : skus) {
            tasks.add(() -> REGION.get() + sku); // expect: ContextLostInAsync
        }
        pool.invokeAll(tasks);
    }

    public void priceInRegion(List<String> skus) throws InterruptedException {
        pool.invokeAll(skus.stream()
                .<Callable<String>>map(sku -> () -> REGION.get() + sku)
                .map(TasksInvokedAsABatch::inRegion)
                .toList());
    }

    public void priceHere(String sku) {
        Executor here = Runnable::run;
        here.execute(() -> System.out.println(REGION.get() + sku));
        MoreExecutors.directExecutor().execute(() -> System.out.println(REGION.get()));
    }

    private static Callable<String> inRegion(Callable<String> task) {
        String region = REGION.get();
        return () -> {
            REGION.set(region);
            try {
                return task.call();
            } finally {
                REGION.remove();
            }
        };
    }
}
