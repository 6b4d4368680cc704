package cases.pooledvirtualthreads;

import static java.util.concurrent.Executors.newCachedThreadPool;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class VirtualFactoryInJdkPools {
    public ExecutorService fixed() {
        return Executors.newFixedThreadPool(200, Thread.ofVirtual().factory()); // expect: PooledVirtualThreads
    }

    public ExecutorService cached() {
        ThreadFactory threads = Thread.ofVirtual().name("crawl-", 0).factory();
        return newCachedThreadPool(threads); // expect: PooledVirtualThreads
    }

    public ExecutorService constructed() {
        return new ThreadPoolExecutor(10, 100, 60, TimeUnit.SECONDS, // expect: PooledVirtualThreads
                new ArrayBlockingQueue<>(500),
                Thread.ofVirtual().factory());
    }
}
