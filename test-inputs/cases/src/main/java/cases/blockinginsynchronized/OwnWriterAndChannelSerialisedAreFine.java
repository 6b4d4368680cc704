package cases.blockinginsynchronized;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;

public class OwnWriterAndChannelSerialisedAreFine implements Closeable {
    private final Object writeLock = new Object();
    private final BufferedWriter log;
    private final SocketChannel replica;

    public OwnWriterAndChannelSerialisedAreFine(Path file, SocketChannel replica) throws IOException {
        this.log = Files.newBufferedWriter(file);
        this.replica = replica;
    }

    public synchronized void append(String line) throws IOException {
        writeLine(line);
        log.flush();
    }

    public void replicate(ByteBuffer entry) throws IOException {
        synchronized (writeLock) {
            while (entry.hasRemaining()) {
                replica.write(entry);
            }
        }
    }

    @Override
    public synchronized void close() throws IOException {
        log.close();
    }

    private void writeLine(String line) throws IOException {
        log.write(line);
        log.newLine();
    }
}
