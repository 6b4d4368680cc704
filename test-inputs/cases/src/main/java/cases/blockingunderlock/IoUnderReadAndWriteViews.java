package cases.blockingunderlock;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class IoUnderReadAndWriteViews {
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final RestTemplate rest;
    private final Map<String, String> flags = new HashMap<>();

    public void reload(List<String> names) {
        lock.writeLock().lock();
        try {
            names.forEach(name -> flags.put(name, fetch(name))); // expect: BlockingUnderLock
        } finally {
            lock.writeLock().unlock();
        }
    }

    public void dump(Path file) throws IOException {
        Lock read = lock.readLock();
        read.lock();
        try {
            Files.writeString(file, flags.toString()); // expect: BlockingUnderLock
        } finally {
            read.unlock();
        }
    }

    private String fetch(String name) {
        return rest.getForObject("https://example.com/flags/{name}", String.class, name);
    }
}
