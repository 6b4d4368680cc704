package cases.blockingunderlock;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class BlockingWhileUnlockedIsFine {
    private final Lock lock = new ReentrantLock();
    private final Deque<String> pending = new ArrayDeque<>();
    private final RestTemplate rest;

    public void flush() {
        lock.lock();
        try {
            while (!pending.isEmpty()) {
                String event = pending.remove();
                lock.unlock();
                try {
                    send(event);
                } finally {
                    lock.lock();
                }
            }
        } finally {
            lock.unlock();
        }
    }

    public void flushLater(Executor pool) {
        lock.lock();
        try {
            pending.forEach(event -> pool.execute(() -> send(event)));
            pending.clear();
        } finally {
            lock.unlock();
        }
    }

    public void bufferOrSend(String event) {
        if (!lock.tryLock()) {
            send(event);
            return;
        }
        try {
            pending.add(event);
        } finally {
            lock.unlock();
        }
    }

    private void send(String event) {
        rest.postForLocation("https://example.com/events", event);
    }
}
