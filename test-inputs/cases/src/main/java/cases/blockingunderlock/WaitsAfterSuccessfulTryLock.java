package cases.blockingunderlock;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class WaitsAfterSuccessfulTryLock {
    private final Lock lock = new ReentrantLock();

    public void collect(Future<String> reply) throws InterruptedException, ExecutionException {
        if (lock.tryLock()) {
            try {
                log.info(reply.get()); // expect: BlockingUnderLock
            } finally {
                lock.unlock();
            }
        } else {
            Thread.sleep(100);
        }
    }

    public void throttle() throws InterruptedException {
        if (!lock.tryLock(1, TimeUnit.SECONDS)) {
            return;
        }
        try {
            TimeUnit.MILLISECONDS.sleep(250); // expect: BlockingUnderLock
        } finally {
            lock.unlock();
        }
    }
}
