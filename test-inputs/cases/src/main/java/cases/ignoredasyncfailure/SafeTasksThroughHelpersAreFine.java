package cases.ignoredasyncfailure;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

public class SafeTasksThroughHelpersAreFine {
    private ExecutorService pool;

    private Future<?> inBackground(Runnable task) {
        return pool.submit(task);
    }

    public void notifyOf(Runnable listener) {
        inBackground(() -> {
            try {
                listener.run();
            } catch (RuntimeException e) {
                e.printStackTrace();
            }
        });
    }

    public List<FutureTask<String>> export(List<Callable<String>> pages) {
        List<FutureTask<String>> tasks = new ArrayList<>();
        for (Callable<String> page : pages) {
            tasks.add(new FutureTask<>(page));
        }
        for (FutureTask<String> task : tasks) {
            pool.submit(task);
        }
        return tasks;
    }
}
