package cases.waitwithouttimeout;

import java.util.concurrent.CountDownLatch;

public class StartAndEndOfAServiceAreFine implements Runnable {
    private final CountDownLatch running = new CountDownLatch(1);
    private final CountDownLatch shutdownRequested = new CountDownLatch(1);
    private final Thread worker = new Thread(this);
    private Runnable serve;

    @Override
    public void run() {
        running.countDown();
        serve.run();
    }

    public void start() throws InterruptedException {
        worker.start();
        running.await();
    }

    public void blockUntilShutdown() throws InterruptedException {
        shutdownRequested.await();
    }

    public void join() throws InterruptedException {
        worker.join();
    }
}
