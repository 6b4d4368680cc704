package cases.executorleak;

import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class PoolsThatRequestsShareAreFine {
    private final Timer deadlines = new Timer();
    private final Map<String, Tenant> tenants = new ConcurrentHashMap<>();
    private Client client;
    private Timer debounce;
    private ExecutorService lazy;

    @GetMapping("/tenant")
    public void tenant(String name, Runnable job) {
        tenants.computeIfAbsent(name, key -> new Tenant()).pool.execute(job);
    }

    @GetMapping("/client")
    public synchronized void client(Runnable job) {
        if (client == null) {
            client = new Client();
        }
        client.pool.execute(job);
    }

    @GetMapping("/lazy")
    public synchronized void lazy(Runnable job) {
        if (lazy == null || lazy.isShutdown()) {
            lazy = Executors.newFixedThreadPool(2);
        }
        lazy.execute(job);
    }

    @GetMapping("/debounce")
    public synchronized void debounce(TimerTask task) {
        debounce.cancel();
        debounce = new Timer();
        debounce.schedule(task, 500);
    }

    @GetMapping("/deadline")
    public void deadline(TimerTask expire, Runnable work) {
        deadlines.schedule(expire, 500);
        Timer own = new Timer();
        try {
            own.schedule(expire, 500);
            work.run();
        } finally {
            own.cancel();
        }
    }

    @GetMapping("/once")
    public void once(Runnable work) {
        Timer own = new Timer();
        own.schedule(new TimerTask() {
            @Override
            public void run() {
                work.run();
                own.cancel();
            }
        }, 500);
    }

    @GetMapping("/batch")
    public void batch(Runnable job) {
        try (Batch batch = new Batch()) {
            batch.pool.execute(job);
        }
    }

    static class Tenant {
        private final ExecutorService pool = Executors.newFixedThreadPool(2);
    }

    static class Client {
        private final ExecutorService pool = Executors.newFixedThreadPool(2);
    }

    static class Batch implements AutoCloseable {
        private final ExecutorService pool = Executors.newFixedThreadPool(2);

        @Override
        public void close() {
            pool.shutdown();
        }
    }
}
