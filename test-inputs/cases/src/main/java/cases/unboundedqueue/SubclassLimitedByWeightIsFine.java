package cases.unboundedqueue;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;

public class SubclassLimitedByWeightIsFine {
    static class Uploads extends LinkedBlockingQueue<byte[]> {
        private final Semaphore room = new Semaphore(1 << 20);

        @Override
        public boolean offer(byte[] upload) {
            return room.tryAcquire(upload.length) && super.offer(upload);
        }

        @Override
        public void put(byte[] upload) throws InterruptedException {
            room.acquire(upload.length);
            super.put(upload);
        }

        @Override
        public byte[] take() throws InterruptedException {
            byte[] upload = super.take();
            room.release(upload.length);
            return upload;
        }
    }
}
