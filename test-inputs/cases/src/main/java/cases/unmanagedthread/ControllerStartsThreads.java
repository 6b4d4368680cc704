package cases.unmanagedthread;

import lombok.RequiredArgsConstructor;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequiredArgsConstructor
public class ControllerStartsThreads {
    private final Runnable export;

    @PostMapping("/exports")
    public void viaLocal() {
        Thread worker = new Thread(export, "export"); // expect: UnmanagedThread
        worker.setDaemon(true);
        worker.start();
    }

    @PostMapping("/exports/anonymous")
    public void anonymous() {
        new Thread() { // expect: UnmanagedThread
            @Override
            public void run() {
                export.run();
            }
        }.start();
    }

    @PostMapping("/exports/subclass")
    public void subclass() {
        new Exporter(export).start(); // expect: UnmanagedThread
    }

    static final class Exporter extends Thread {
        Exporter(Runnable job) {
            super(job, "exporter");
        }
    }
}
