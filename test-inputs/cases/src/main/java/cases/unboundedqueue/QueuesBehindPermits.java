package cases.unboundedqueue;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.Semaphore;

public class QueuesBehindPermits {
    private final Semaphore room = new Semaphore(100);
    private final Semaphore news = new Semaphore(0);
    private final BlockingQueue<String> admitted = new PriorityBlockingQueue<>();
    private final BlockingQueue<String> leaky = new LinkedBlockingQueue<>(); // expect: UnboundedQueue
    private final BlockingQueue<String> signalled = new LinkedBlockingQueue<>(); // expect: UnboundedQueue

    public void admit(String job) throws InterruptedException {
        room.acquire();
        admitted.add(job);
        leaky.add(job);
    }

    public boolean tryAdmit(String job) {
        return room.tryAcquire() && admitted.offer(job);
    }

    public void jumpTheLine(String job) {
        leaky.add(job);
    }

    public void announce(String job) {
        signalled.add(job);
        news.release();
    }

    public String next() throws InterruptedException {
        String job = admitted.take();
        room.release();
        return job;
    }
}
