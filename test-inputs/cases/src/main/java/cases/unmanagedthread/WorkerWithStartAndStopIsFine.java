package cases.unmanagedthread;

import org.springframework.stereotype.Component;

@Component
public class WorkerWithStartAndStopIsFine {
    private Thread heartbeat;

    public void start() {
        heartbeat = new Thread(() -> System.out.println("alive"), "heartbeat");
        heartbeat.start();
    }

    public void stop() {
        heartbeat.interrupt();
    }
}
