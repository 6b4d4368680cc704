package cases.unlimitedfanout;

import com.google.common.util.concurrent.RateLimiter;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class LimitedOrLocalTasksAreFine {
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final ExecutorService pool = Executors.newFixedThreadPool(8, Thread.ofVirtual().factory());
    private final Semaphore permits = new Semaphore(8);
    private final RateLimiter rate = RateLimiter.create(50);
    private final RestTemplate carrier;

    public void permitBeforeSubmission(List<String> parcels) throws InterruptedException {
        Semaphore slots = new Semaphore(8);
        for (String parcel : parcels) {
            slots.acquire();
            threads.execute(() -> {
                try {
                    track(parcel);
                } finally {
                    slots.release();
                }
            });
        }
    }

    public void permitOfHelper(List<String> parcels) {
        parcels.forEach(parcel -> threads.execute(() -> withPermit(() -> track(parcel))));
    }

    public void rateLimited(List<String> parcels) {
        for (String parcel : parcels) {
            threads.execute(() -> {
                rate.acquire();
                track(parcel);
            });
        }
    }

    public void pooled(List<String> parcels) {
        parcels.forEach(parcel -> pool.execute(() -> track(parcel)));
    }

    public void files(List<Path> files) {
        files.forEach(file -> threads.submit(() -> Files.size(file)));
    }

    public void echo(ServerSocket server) throws IOException {
        while (true) {
            Socket client = server.accept();
            threads.submit(() -> client.getInputStream().transferTo(client.getOutputStream()));
        }
    }

    private void withPermit(Runnable call) {
        permits.acquireUninterruptibly();
        try {
            call.run();
        } finally {
            permits.release();
        }
    }

    private void track(String parcel) {
        carrier.getForObject("/parcels/{id}", String.class, parcel);
    }
}
