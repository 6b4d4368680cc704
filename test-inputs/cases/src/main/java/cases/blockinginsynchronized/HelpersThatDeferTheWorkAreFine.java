package cases.blockinginsynchronized;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class HelpersThatDeferTheWorkAreFine {
    private final Executor pool;
    private final RestTemplate rest;
    private final List<Runnable> onClose = new ArrayList<>();

    public synchronized void changed(String url) {
        later(() -> rest.delete(url));
        remember(() -> rest.delete(url));
        purgeInBackground(url);
    }

    public synchronized void watch(String url) {
        new Thread(new Runnable() {
            @Override
            public void run() {
                rest.headForHeaders(url);
            }
        }).start();
    }

    private void later(Runnable work) {
        pool.execute(work);
    }

    private void remember(Runnable work) {
        onClose.add(work);
    }

    private void purgeInBackground(String url) {
        pool.execute(() -> rest.delete(url));
    }
}
