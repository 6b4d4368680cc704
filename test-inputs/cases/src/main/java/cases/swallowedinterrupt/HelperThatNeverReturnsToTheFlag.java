package cases.swallowedinterrupt;

import java.util.ArrayList;
import java.util.List;

public class HelperThatNeverReturnsToTheFlag extends Thread {
    private final List<Runnable> jobs = new ArrayList<>();
    private volatile boolean running = true;

    @Override
    public void run() {
        while (running) {
            next().run();
        }
    }

    private synchronized Runnable next() {
        while (jobs.isEmpty()) {
            try {
                wait();
            } catch (InterruptedException e) { // expect: SwallowedInterrupt
                e.printStackTrace();
            }
        }
        return jobs.remove(0);
    }
}
