package cases.permitnotreleased;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

public class PermitsSpanningMethodsAreFine {
    private final Semaphore free = new Semaphore(16);
    private final Semaphore filled = new Semaphore(0);
    private final Queue<String> parcels = new ConcurrentLinkedQueue<>();

    public void put(String parcel) throws InterruptedException {
        free.acquire();
        parcels.add(parcel);
        filled.release();
    }

    public String take() throws InterruptedException {
        filled.acquire();
        String parcel = parcels.remove();
        free.release();
        return parcel;
    }
}
