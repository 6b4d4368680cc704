package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.channels.WritableByteChannel;

public class BlockingChannelThroughAHelper {
    public synchronized void answer(SocketChannel till, ByteBuffer receipt) throws IOException {
        send(till, receipt); // expect: BlockingInSynchronized
    }

    private static void send(WritableByteChannel channel, ByteBuffer bytes) throws IOException {
        channel.write(bytes);
    }
}
