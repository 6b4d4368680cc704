package cases.permitnotreleased;

import java.util.List;
import java.util.concurrent.Semaphore;

public class CountedPermitsLostOnFailure {
    private final Semaphore room = new Semaphore(1000);

    public void exchange(List<String> incoming, List<String> outgoing, Runnable move) throws InterruptedException {
        room.acquire(incoming.size()); // expect: PermitNotReleased
        move.run();
        room.release(incoming.size());
    }
}
