package cases.swallowedinterrupt;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

public class NothingToInterruptIsFine implements Runnable {
    private final BlockingQueue<Runnable> jobs = new ArrayBlockingQueue<>(16);
    private volatile boolean running = true;

    public Thread start() {
        Thread thread = new Thread(this, "jobs");
        thread.start();
        return thread;
    }

    @Override
    public void run() {
        while (running) {
            try {
                jobs.take().run();
            } catch (InterruptedException e) {
                // Only a wake-up call: the flag decides.
            }
            pause();
        }
    }

    private void pause() {
        try {
            Thread.sleep(10);
        } catch (InterruptedException e) {
            e.printStackTrace();
        }
    }

    public void logOutcome(Future<?> lastRun) {
        if (lastRun.isDone()) {
            try {
                lastRun.get();
            } catch (InterruptedException | ExecutionException e) {
                e.printStackTrace();
            }
        }
    }
}
