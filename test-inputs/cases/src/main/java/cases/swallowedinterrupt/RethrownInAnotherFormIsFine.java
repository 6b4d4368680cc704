package cases.swallowedinterrupt;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.BlockingQueue;
import lombok.Lombok;

public class RethrownInAnotherFormIsFine {
    public byte[] read(BlockingQueue<byte[]> frames) throws IOException {
        try {
            return frames.take();
        } catch (InterruptedException e) {
            throw new InterruptedIOException("Reading was interrupted");
        }
    }

    public void pause() {
        try {
            Thread.sleep(10);
        } catch (InterruptedException e) {
            throw Lombok.sneakyThrow(e);
        }
    }
}
