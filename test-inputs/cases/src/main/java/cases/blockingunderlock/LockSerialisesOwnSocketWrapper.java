package cases.blockingunderlock;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class LockSerialisesOwnSocketWrapper {
    private final Lock lock = new ReentrantLock();
    private final FramedSocket socket;

    public void send(byte[] header, byte[] body) throws InterruptedException {
        lock.lock();
        try {
            socket.write(header);
            socket.write(body);
        } finally {
            lock.unlock();
        }
    }

    public void relay(FramedSocket other, byte[] body) throws InterruptedException {
        lock.lock();
        try {
            other.write(body); // expect: BlockingUnderLock
        } finally {
            lock.unlock();
        }
    }

    @RequiredArgsConstructor
    public static class FramedSocket {
        private final BlockingQueue<byte[]> outgoing;

        void write(byte[] frame) throws InterruptedException {
            outgoing.put(frame);
        }
    }
}
