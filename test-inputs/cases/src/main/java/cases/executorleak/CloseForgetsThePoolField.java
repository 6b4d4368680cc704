package cases.executorleak;

import java.io.Closeable;
import java.io.IOException;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

public class CloseForgetsThePoolField {
    public static class Heartbeat implements Closeable {
        private final ScheduledExecutorService timer;
        private final Socket socket;

        public Heartbeat(Socket socket) {
            this.socket = socket;
            this.timer = Executors.newSingleThreadScheduledExecutor(); // expect: ExecutorLeak
        }

        public Future<?> start(Runnable beat) {
            return timer.scheduleAtFixedRate(beat, 0, 5, TimeUnit.SECONDS);
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }

    public static class Relay implements AutoCloseable {
        private final ExecutorService inbound;
        private final ExecutorService outbound;

        public Relay(int threads) {
            inbound = Executors.newFixedThreadPool(threads);
            outbound = Executors.newFixedThreadPool(threads); // expect: ExecutorLeak
        }

        public void relay(Runnable message) {
            inbound.execute(() -> outbound.execute(message));
        }

        @Override
        public void close() {
            inbound.shutdown();
        }
    }
}
