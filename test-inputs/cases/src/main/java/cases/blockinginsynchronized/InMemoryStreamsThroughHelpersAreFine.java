package cases.blockinginsynchronized;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Properties;
import java.util.zip.GZIPOutputStream;

public class InMemoryStreamsThroughHelpersAreFine {
    private final ArrayList<String> events = new ArrayList<>();
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();

    public synchronized byte[] compressed() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(new GZIPOutputStream(bytes))) {
            out.writeObject(events);
        }
        return bytes.toByteArray();
    }

    public synchronized void buffer(String event) throws IOException {
        encode(event, buffer);
    }

    public synchronized Properties parse(String text) throws IOException {
        Properties parsed = new Properties();
        parsed.load(new StringReader(text));
        return parsed;
    }

    public synchronized void failed(Exception cause) {
        StringWriter trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        events.add(trace.toString());
    }

    private static void encode(String event, OutputStream out) throws IOException {
        out.write(event.getBytes(StandardCharsets.UTF_8));
    }
}
