package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;

public class WrappedNonBlockingChannelIsFine {
    public SocketChannel accept(ServerSocketChannel door) throws IOException {
        door.configureBlocking(true);
        SocketChannel guest = door.accept();
        guest.configureBlocking(false);
        return guest;
    }

    static class Session {
        synchronized int push(Metered channel, ByteBuffer bytes) throws IOException {
            return channel.write(bytes);
        }
    }

    abstract static class Metered implements ByteChannel {
        private SocketChannel socket;

        @Override
        public int write(ByteBuffer bytes) throws IOException {
            return socket.write(bytes);
        }
    }
}
