package cases.blockingunderlock;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;

public class HelperRunsLambdaUnderItsLock {
    private final Lock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();

    private static <T> T with(Lock lock, Callable<T> work) throws Exception {
        lock.lock();
        try {
            return work.call();
        } finally {
            lock.unlock();
        }
    }

    private static <T> T acrossNodes(RedissonClient redis, Callable<T> work) throws Exception {
        RLock shared = redis.getLock("prices");
        shared.lock();
        try {
            return work.call();
        } finally {
            shared.unlock();
        }
    }

    public String load(Path file) throws Exception {
        return with(lock, () -> Files.readString(file)); // expect: BlockingUnderLock
    }

    public boolean awaitChange() throws Exception {
        return with(lock, () -> changed.await(1, TimeUnit.SECONDS));
    }

    public String loadOnOneNode(RedissonClient redis, Path file) throws Exception {
        return acrossNodes(redis, () -> Files.readString(file));
    }

    public String loadUnderAGivenSharedLock(RedissonClient redis, Path file) throws Exception {
        return with(redis.getLock("prices"), () -> Files.readString(file));
    }
}
