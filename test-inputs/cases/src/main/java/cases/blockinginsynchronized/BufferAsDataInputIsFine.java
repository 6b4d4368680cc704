package cases.blockinginsynchronized;

import java.io.DataInput;
import java.io.IOException;

public class BufferAsDataInputIsFine {
    private long offset;

    public synchronized void decode(FrameBuffer frame) throws IOException {
        offset = frame.readLong();
    }

    public interface FrameBuffer extends DataInput {}
}
