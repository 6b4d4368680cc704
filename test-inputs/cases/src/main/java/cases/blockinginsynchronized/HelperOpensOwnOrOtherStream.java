package cases.blockinginsynchronized;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

public class HelperOpensOwnOrOtherStream {
    private final Path tape = Path.of("tape.bin");
    private InputStream in;
    private byte[] header;

    public synchronized int next() throws IOException {
        return advance();
    }

    public synchronized int version() throws IOException {
        return firstOfHeader(); // note: BlockingInSynchronized
    }

    private int advance() throws IOException {
        if (in == null) {
            in = Files.newInputStream(tape);
        }
        return in.read();
    }

    private int firstOfHeader() throws IOException {
        if (header == null) {
            header = Files.readAllBytes(tape);
        }
        return header[0];
    }
}
