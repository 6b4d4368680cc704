package cases.pooledvirtualthreads;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.core.task.VirtualThreadTaskExecutor;

public class VirtualFactoryInDisguise {
    public ExecutorService lambda() {
        return Executors.newFixedThreadPool(20, task -> Thread.ofVirtual().unstarted(task)); // expect: PooledVirtualThreads
    }

    public ExecutorService builderInLocal() {
        Thread.Builder builder = Thread.ofVirtual();
        return Executors.newFixedThreadPool(20, builder.factory()); // expect: PooledVirtualThreads
    }

    public ExecutorService reference() {
        return Executors.newCachedThreadPool(Thread.ofVirtual()::unstarted); // expect: PooledVirtualThreads
    }

    public ExecutorService spring() {
        return Executors.newFixedThreadPool(20, new VirtualThreadTaskExecutor("sms-").getVirtualThreadFactory()); // expect: PooledVirtualThreads
    }
}
