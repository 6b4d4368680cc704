package cases.blockinginsynchronized;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

public class SocketBehindInterfaceInNestedClass {
    private final Registry registry;
    private int generation;

    public SocketBehindInterfaceInNestedClass(String host) {
        registry = new Registry(new TcpTransport(host));
    }

    public synchronized void rejoin() {
        generation++;
        registry.announce(generation); // expect: BlockingInSynchronized
    }

    interface Transport {
        void deliver(byte[] packet);
    }

    private record Registry(Transport transport) {
        void announce(int generation) {
            transport.deliver(("JOIN " + generation).getBytes(StandardCharsets.UTF_8));
        }
    }

    private record TcpTransport(String host) implements Transport {
        @Override
        public void deliver(byte[] packet) {
            try (Socket socket = new Socket(host, 7000)) {
                socket.getOutputStream().write(packet);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
