package cases.blockinginsynchronized;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

public class HelperRunsLambdaOutsideItsMonitorIsFine {
    private final List<String> pages = new ArrayList<>();
    private final List<Callable<String>> waiting = new ArrayList<>();
    private boolean closed;

    private void publish(Callable<String> source) throws Exception {
        String page = source.call();
        synchronized (this) {
            pages.add(page);
            notifyAll();
        }
    }

    private synchronized <T> T locked(Callable<T> work) throws Exception {
        return work.call();
    }

    private synchronized void enqueue(Callable<String> onDone) throws Exception {
        if (closed) {
            onDone.call();
            return;
        }
        waiting.add(onDone);
    }

    public void loadLater(Path file) throws Exception {
        enqueue(() -> Files.readString(file));
    }

    public synchronized void close() {
        closed = true;
    }

    public void load(Path file) throws Exception {
        publish(() -> Files.readString(file));
    }

    public String first() throws Exception {
        return locked(
                () -> {
                    while (pages.isEmpty()) {
                        wait();
                    }
                    return pages.get(0);
                });
    }
}
