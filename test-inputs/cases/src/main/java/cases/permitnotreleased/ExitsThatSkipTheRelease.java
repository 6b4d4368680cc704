package cases.permitnotreleased;

import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import lombok.SneakyThrows;

public class ExitsThatSkipTheRelease {
    private static final Semaphore RENDERERS = new Semaphore(8);

    public String cached(Map<String, String> cache, String page, Supplier<String> render)
            throws InterruptedException {
        RENDERERS.acquire(); // expect: PermitNotReleased
        if (cache.containsKey(page)) {
            return cache.get(page);
        }
        try {
            return render.get();
        } finally {
            RENDERERS.release();
        }
    }

    @SneakyThrows
    public void poster(Runnable render) {
        if (RENDERERS.tryAcquire(2, 5, TimeUnit.SECONDS)) { // expect: PermitNotReleased
            render.run();
            RENDERERS.release(2);
        }
    }

    public void validated(String page, Runnable render) {
        Semaphore slots = RENDERERS;
        slots.acquireUninterruptibly(); // expect: PermitNotReleased
        if (page.isBlank()) {
            throw new IllegalArgumentException("No page");
        }
        try {
            render.run();
        } finally {
            slots.release();
        }
    }
}
