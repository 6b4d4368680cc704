package cases.blockingunderlock;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

public class ChannelUnderALockWithOtherWork {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition resumed;
    private final FileChannel segment;
    private boolean paused;

    public ChannelUnderALockWithOtherWork(FileChannel segment) {
        this.segment = segment;
        this.resumed = lock.newCondition();
    }

    public void awaitResume(long nanos) throws InterruptedException {
        lock.lock();
        try {
            waitWhilePaused(nanos);
        } finally {
            lock.unlock();
        }
    }

    public void append(ByteBuffer entry) throws IOException {
        lock.lock();
        try {
            segment.write(entry); // expect: BlockingUnderLock
        } finally {
            lock.unlock();
        }
    }

    private void waitWhilePaused(long nanos) throws InterruptedException {
        long left = nanos;
        while (paused && left > 0) {
            left = resumed.awaitNanos(left);
        }
    }
}
