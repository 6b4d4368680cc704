package cases.unlimitedfanout;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import lombok.RequiredArgsConstructor;
import org.springframework.core.task.VirtualThreadTaskExecutor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class OtherWaysToVirtualThreads {
    private static final ThreadFactory FACTORY = Thread.ofVirtual().factory();

    private final RestTemplate carrier;

    public void byFactory(Set<String> parcels) {
        for (String parcel : parcels) {
            FACTORY.newThread(() -> track(parcel)).start(); // expect: UnlimitedFanOut
        }
    }

    public void byTaskObject(Map<String, String> parcels) {
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (Map.Entry<String, String> parcel : parcels.entrySet()) {
                threads.execute(new Tracking(parcel.getKey())); // expect: UnlimitedFanOut
            }
        }
    }

    public void byIndex(List<String> parcels) throws InterruptedException {
        CountDownLatch done = new CountDownLatch(parcels.size());
        var threads = new VirtualThreadTaskExecutor("parcels-");
        for (int i = 0; i < parcels.size(); i++) {
            String parcel = parcels.get(i);
            threads.execute(() -> { // expect: UnlimitedFanOut
                track(parcel);
                done.countDown();
            });
        }
        done.await();
    }

    public void permitTooLate(List<String> parcels, Semaphore permits) {
        parcels.forEach(parcel -> Thread.startVirtualThread(() -> { // expect: UnlimitedFanOut
            track(parcel);
            permits.acquireUninterruptibly();
            permits.release();
        }));
    }

    public void permitOfItsOwn(List<String> parcels) {
        parcels.forEach(parcel -> Thread.startVirtualThread(() -> { // expect: UnlimitedFanOut
            Semaphore own = new Semaphore(1);
            own.acquireUninterruptibly();
            track(parcel);
        }));
    }

    public void polled(BlockingQueue<String> parcels) throws InterruptedException {
        for (String parcel = parcels.poll(); parcel != null; parcel = parcels.poll()) {
            String next = parcel;
            Thread.ofVirtual().unstarted(() -> track(next)).start(); // expect: UnlimitedFanOut
        }
    }

    public void tried(List<String> parcels, Semaphore permits) {
        parcels.forEach(parcel -> Thread.startVirtualThread(() -> {
            if (!permits.tryAcquire()) {
                return;
            }
            try {
                track(parcel);
            } finally {
                permits.release();
            }
        }));
    }

    public void oneForAll(List<String> parcels) {
        Thread.startVirtualThread(() -> parcels.forEach(this::track));
    }

    public void ifPresent(Optional<String> parcel) {
        parcel.ifPresent(id -> Thread.startVirtualThread(() -> track(id)));
    }

    private void track(String parcel) {
        carrier.getForObject("/parcels/{id}", String.class, parcel);
    }

    @RequiredArgsConstructor
    private final class Tracking implements Runnable {
        private final String parcel;

        @Override
        public void run() {
            track(parcel);
        }
    }
}
