package cases.asyncondefaultexecutor;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class NamedInOtherWaysIsFine {
    private static final String PREFIX = "billing";

    @Async(value = PREFIX + "Executor")
    public void concatenated(Runnable job) {
        job.run();
    }

    @Async("${reports.executor}")
    public void placeholder(Runnable job) {
        job.run();
    }

    @OnMailPool
    public void composed(Runnable job) {
        job.run();
    }

    @Async("mailExecutor")
    @Retention(RetentionPolicy.RUNTIME)
    public @interface OnMailPool {
    }
}
