package cases.unlockoutsidefinally;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class ResourceOpenedBetweenLockAndTry {
    private final Lock lock = new ReentrantLock();

    public String header(Path file) throws IOException {
        lock.lock(); // expect: UnlockOutsideFinally
        try (BufferedReader reader = Files.newBufferedReader(file)) {
            try {
                return reader.readLine();
            } finally {
                lock.unlock();
            }
        }
    }
}
