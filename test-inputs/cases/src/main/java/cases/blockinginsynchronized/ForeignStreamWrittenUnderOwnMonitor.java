package cases.blockinginsynchronized;

import java.io.IOException;
import java.net.Socket;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

public class ForeignStreamWrittenUnderOwnMonitor {
    private final List<String> history = new ArrayList<>();

    public synchronized void replayTo(Socket subscriber) throws IOException {
        for (String event : history) {
            subscriber.getOutputStream().write(event.getBytes(StandardCharsets.UTF_8)); // expect: BlockingInSynchronized
        }
    }

    public synchronized void snapshotTo(FileChannel channel) throws IOException {
        channel.write(StandardCharsets.UTF_8.encode(history.toString())); // expect: BlockingInSynchronized
        channel.force(true); // expect: BlockingInSynchronized
    }
}
