package cases.executorleak;

import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Service;

@Service
public class SpringExecutorMadePerCall {
    public void export(Runnable job) {
        ThreadPoolTaskExecutor executor = new ThreadPoolTaskExecutor(); // expect: ExecutorLeak
        executor.setQueueCapacity(10);
        executor.initialize();
        executor.execute(job);
    }
}
