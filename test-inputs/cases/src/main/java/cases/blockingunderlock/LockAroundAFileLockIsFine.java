package cases.blockingunderlock;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LockAroundAFileLockIsFine {
    private final Lock inProcess = new ReentrantLock();

    public void save(Path file, String text) throws IOException {
        LockFile acrossProcesses = new LockFile(Path.of(file + ".lock"));
        inProcess.lock();
        try {
            acrossProcesses.lock();
            try {
                Files.writeString(file, text);
            } finally {
                acrossProcesses.unlock();
            }
        } finally {
            inProcess.unlock();
        }
    }

    record LockFile(Path marker) {
        void lock() throws IOException {
            Files.createFile(marker);
        }

        void unlock() throws IOException {
            Files.delete(marker);
        }
    }
}
