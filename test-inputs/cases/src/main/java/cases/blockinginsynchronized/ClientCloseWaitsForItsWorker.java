package cases.blockinginsynchronized;

import java.io.Closeable;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;

public class ClientCloseWaitsForItsWorker {
    private final Map<String, FeedClient> clients = new HashMap<>();

    public void unsubscribe(String feed) {
        synchronized (clients) {
            FeedClient client = clients.remove(feed);
            if (client != null) {
                client.close(); // expect: BlockingInSynchronized
            }
        }
    }

    @RequiredArgsConstructor
    static class FeedClient implements Closeable {
        private final ExecutorService reader;

        @Override
        @SneakyThrows
        public void close() {
            reader.shutdown();
            reader.awaitTermination(30, TimeUnit.SECONDS);
        }
    }
}
