package cases.swallowedinterrupt;

import java.util.concurrent.BlockingQueue;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class WorkerLoopCarriesOn implements Runnable {
    private final BlockingQueue<Runnable> jobs;

    @Override
    public void run() {
        while (true) {
            try {
                jobs.take().run();
            } catch (InterruptedException e) { // expect: SwallowedInterrupt
                e.printStackTrace();
            }
        }
    }
}
