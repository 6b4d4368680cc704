package cases.unmanagedthread;

import org.springframework.stereotype.Service;

@Service
public class ThreadStartedByHelper {
    public void export(Runnable report) {
        launch(new Thread(report)); // expect: UnmanagedThread
    }

    private void launch(Thread thread) {
        thread.setDaemon(true);
        thread.start();
    }
}
