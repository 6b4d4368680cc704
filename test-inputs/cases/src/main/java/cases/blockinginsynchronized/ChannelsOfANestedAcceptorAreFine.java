package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.List;

public class ChannelsOfANestedAcceptorAreFine {
    private final List<SocketChannel> tills = new ArrayList<>();
    private final Acceptor acceptor = new Acceptor();

    public synchronized void answer(SocketChannel till, ByteBuffer receipt) throws IOException {
        send(till, receipt);
    }

    private static void send(WritableByteChannel channel, ByteBuffer bytes) throws IOException {
        channel.write(bytes);
    }

    class Acceptor {
        void admit(ServerSocketChannel server) throws IOException {
            SocketChannel till = server.accept();
            till.configureBlocking(false);
            tills.add(till);
        }
    }
}
