package cases.pooledvirtualthreads;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import lombok.Getter;

@Getter
public class VirtualFactoryFromConstantOrHelper {
    private static final ThreadFactory VIRTUAL = Thread.ofVirtual().name("io-", 1).factory();
    private final ExecutorService uploads = Executors.newFixedThreadPool(50, VIRTUAL); // expect: PooledVirtualThreads
    private final ExecutorService downloads = Executors.newCachedThreadPool(named("download-")); // expect: PooledVirtualThreads

    private static ThreadFactory named(String prefix) {
        return Thread.ofVirtual().name(prefix, 0).factory();
    }
}
