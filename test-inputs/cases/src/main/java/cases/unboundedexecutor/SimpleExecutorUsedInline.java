package cases.unboundedexecutor;

import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.core.task.TaskExecutor;

public class SimpleExecutorUsedInline {
    private final TaskExecutor mail = new SimpleAsyncTaskExecutor(); // expect: UnboundedExecutor

    public void sendNewsletter(Runnable issue) {
        mail.execute(issue);
    }

    public void rebuildIndex(Runnable rebuild) {
        new SimpleAsyncTaskExecutor("index-").execute(rebuild); // expect: UnboundedExecutor
    }
}
