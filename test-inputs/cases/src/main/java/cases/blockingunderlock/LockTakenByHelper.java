package cases.blockingunderlock;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class LockTakenByHelper {
    private final Lock lock = new ReentrantLock();
    private final BlockingQueue<String> outbound;

    public void enqueue(String message) throws InterruptedException {
        lockOutbox();
        try {
            outbound.put(message); // expect: BlockingUnderLock
        } finally {
            lock.unlock();
        }
    }

    private void lockOutbox() {
        lock.lock();
    }
}
