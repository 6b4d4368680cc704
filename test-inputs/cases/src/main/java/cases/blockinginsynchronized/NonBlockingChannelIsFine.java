package cases.blockinginsynchronized;

import java.io.IOException;
import java.net.SocketAddress;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;

public class NonBlockingChannelIsFine {
    private final List<SocketChannel> connecting = new ArrayList<>();

    public synchronized void dial(SocketAddress peer) throws IOException {
        SocketChannel channel = SocketChannel.open();
        channel.configureBlocking(false);
        channel.connect(peer);
        connecting.add(channel);
    }
}
