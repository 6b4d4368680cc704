package cases.swallowedinterrupt;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

public class WaitBesideADoneFuture {
    public void logOutcome(Future<?> lastRun) {
        if (lastRun.isDone()) {
            try {
                lastRun.get();
                Thread.sleep(100);
            } catch (InterruptedException | ExecutionException e) { // expect: SwallowedInterrupt
                e.printStackTrace();
            }
        }
    }
}
