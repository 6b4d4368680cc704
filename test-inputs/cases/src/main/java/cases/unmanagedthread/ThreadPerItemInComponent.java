package cases.unmanagedthread;

import java.util.List;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class ThreadPerItemInComponent {
    @EventListener
    public void onBatch(List<Runnable> jobs) {
        jobs.forEach(job -> new Thread(job).start()); // expect: UnmanagedThread
    }

    @Scheduled(fixedRate = 1_000)
    public void poll() {
        spawn(() -> System.out.println("Polling"));
    }

    private void spawn(Runnable job) {
        new Thread(job).start(); // expect: UnmanagedThread
    }
}
