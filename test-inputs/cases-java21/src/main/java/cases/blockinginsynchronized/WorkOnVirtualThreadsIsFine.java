package cases.blockinginsynchronized;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class WorkOnVirtualThreadsIsFine {
    private final RestTemplate rest;
    private final List<Thread> started = new ArrayList<>();

    public synchronized void purge(String url) {
        started.add(Thread.startVirtualThread(() -> rest.delete(url)));
        started.add(Thread.ofVirtual().name("purge").start(() -> rest.delete(url + "/cache")));
        started.add(Thread.ofPlatform().unstarted(() -> rest.delete(url + "/index")));
    }

    public synchronized String outcome(Future<String> reply) {
        return switch (reply.state()) {
            case SUCCESS -> reply.resultNow();
            case FAILED -> reply.exceptionNow().getMessage();
            case RUNNING, CANCELLED -> "unknown";
        };
    }
}
