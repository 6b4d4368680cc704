package cases.blockinginsynchronized;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

public class FactoryWrapsWhatItIsGiven {
    private String line;

    public synchronized void fromBytes(byte[] bytes) throws IOException {
        line = reader(new ByteArrayInputStream(bytes)).readLine();
    }

    public synchronized void fromPeer(Socket peer) throws IOException {
        line = reader(peer.getInputStream()).readLine(); // expect: BlockingInSynchronized
    }

    private static BufferedReader reader(InputStream in) {
        return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    }
}
