package cases.permitnotreleased;

import java.util.Map;
import java.util.concurrent.Semaphore;

public class SemaphoreGivenToWorkersIsFine {
    private int started;

    public void fanOut(int jobs, Map<String, Object> shared) throws InterruptedException {
        Semaphore running = new Semaphore(4);
        shared.put("running", running);
        while (started < jobs) {
            running.acquire();
            if (shared.isEmpty()) {
                running.release();
                break;
            }
            started++;
        }
    }
}
