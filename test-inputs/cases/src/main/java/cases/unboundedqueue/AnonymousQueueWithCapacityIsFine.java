package cases.unboundedqueue;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingDeque;

public class AnonymousQueueWithCapacityIsFine {
    public BlockingQueue<String> latestReadings() {
        return new LinkedBlockingDeque<>(Backlogs.STANDARD) {
            @Override
            public boolean offer(String reading) {
                while (!offerLast(reading)) {
                    pollFirst();
                }
                return true;
            }
        };
    }
}
