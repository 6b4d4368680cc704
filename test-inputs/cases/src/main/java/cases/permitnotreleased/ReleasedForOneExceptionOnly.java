package cases.permitnotreleased;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;

public class ReleasedForOneExceptionOnly {
    private final Semaphore connections = new Semaphore(5);

    public String fetch(Callable<String> call) throws Exception {
        connections.acquire(); // expect: PermitNotReleased
        try {
            String body = call.call();
            connections.release();
            return body;
        } catch (IOException e) {
            connections.release();
            throw e;
        }
    }
}
