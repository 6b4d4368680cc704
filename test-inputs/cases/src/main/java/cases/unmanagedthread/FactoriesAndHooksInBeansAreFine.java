package cases.unmanagedthread;

import java.io.File;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import org.springframework.stereotype.Service;

@Service
public class FactoriesAndHooksInBeansAreFine implements ThreadFactory {
    @Override
    public Thread newThread(Runnable task) {
        Thread thread = new Thread(task, "billing");
        thread.setDaemon(true);
        return thread;
    }

    public ExecutorService byLambda() {
        return Executors.newFixedThreadPool(2, task -> new Thread(task, "dunning"));
    }

    public ExecutorService byReference() {
        return Executors.newFixedThreadPool(2, Thread::new);
    }

    public void deleteOnExit(File scratch) {
        Thread hook = new Thread(scratch::delete);
        hook.setName("scratch-cleaner");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public String worker() {
        return Thread.currentThread().getName();
    }
}
