package cases.unboundedexecutor;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.core.task.VirtualThreadTaskExecutor;

public class VirtualThreadPerTaskIsFine {
    public void crawl(List<Runnable> pages) {
        try (var perTask = Executors.newVirtualThreadPerTaskExecutor()) {
            pages.forEach(perTask::execute);
        }
    }

    public ExecutorService named() {
        return Executors.newThreadPerTaskExecutor(Thread.ofVirtual().name("crawl-", 0).factory());
    }

    public Executor spring() {
        return new VirtualThreadTaskExecutor("crawl-");
    }
}
