package cases.blockinginsynchronized;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.util.zip.DeflaterOutputStream;

public class RewrappedSocketBehindAClient {
    private int sent;

    public synchronized void ping(Line line) throws IOException {
        sent++;
        line.send(1); // expect: BlockingInSynchronized
    }

    public static class Line {
        private OutputStream out;

        Line(Socket socket) throws IOException {
            out = new BufferedOutputStream(socket.getOutputStream());
        }

        void compress() {
            out = new DeflaterOutputStream(out, true);
        }

        void send(int code) throws IOException {
            out.write(code);
            out.flush();
        }
    }
}
