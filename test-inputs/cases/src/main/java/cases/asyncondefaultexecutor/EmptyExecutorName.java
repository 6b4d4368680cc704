package cases.asyncondefaultexecutor;

import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class EmptyExecutorName {
    private static final String DEFAULT = "";

    @Async("") // expect: AsyncOnDefaultExecutor
    public void literal(Runnable job) {
        job.run();
    }

    @Async(value = DEFAULT) // expect: AsyncOnDefaultExecutor
    public void constant(Runnable job) {
        job.run();
    }
}
