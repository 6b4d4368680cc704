package cases.permitnotreleased;

import java.util.Map;
import java.util.concurrent.Semaphore;

public class SemaphoreKeptFromWorkers {
    private int started;

    public void fanOut(int jobs, Map<String, Object> shared) throws InterruptedException {
        Semaphore running = new Semaphore(4);
        while (started < jobs) {
            running.acquire(); // expect: PermitNotReleased
            if (shared.isEmpty()) {
                running.release();
                break;
            }
            started++;
        }
    }
}
