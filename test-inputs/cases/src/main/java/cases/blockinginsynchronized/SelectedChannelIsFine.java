package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;

public class SelectedChannelIsFine {
    public synchronized int drain(SelectionKey key, ByteBuffer into) throws IOException {
        return ((SocketChannel) key.channel()).read(into);
    }
}
