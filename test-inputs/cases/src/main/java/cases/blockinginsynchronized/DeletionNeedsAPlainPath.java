package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class DeletionNeedsAPlainPath {
    private Path spill;
    private int readers;
    private boolean spilled;
    private boolean pinned;

    public synchronized void release() throws IOException {
        countDown();
    }

    public synchronized void discard() throws IOException {
        dropSpill(); // expect: BlockingInSynchronized
    }

    private void countDown() throws IOException {
        if (--readers == 0 && !pinned) {
            dropSpill();
        }
    }

    private void dropSpill() throws IOException {
        if (spilled) {
            Files.delete(spill);
        }
    }
}
