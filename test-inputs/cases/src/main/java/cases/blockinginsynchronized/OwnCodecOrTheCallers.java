package cases.blockinginsynchronized;

import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;

public class OwnCodecOrTheCallers {
    private final Wire wire;

    public OwnCodecOrTheCallers(Socket socket) throws IOException {
        wire = new Wire(socket);
    }

    public synchronized void ping(int id) throws IOException {
        wire.writeInt(1).writeInt(id);
        wire.flush();
    }

    public synchronized void pingOther(Wire other) throws IOException {
        other.flush(); // expect: BlockingInSynchronized
    }

    public static final class Wire {
        private final DataOutputStream out;

        Wire(Socket socket) throws IOException {
            out = new DataOutputStream(socket.getOutputStream());
        }

        Wire writeInt(int value) throws IOException {
            out.writeInt(value);
            return this;
        }

        void flush() throws IOException {
            out.flush();
        }
    }
}
