package cases.blockinginmapcompute;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import lombok.SneakyThrows;

public class ConcurrentMapDeclaredAsMap {
    private static final Map<Path, String> TEMPLATES = new ConcurrentHashMap<>();
    private final Map<String, Socket> links;

    public ConcurrentMapDeclaredAsMap() {
        links = new ConcurrentHashMap<>(64);
    }

    public static String template(Path file) {
        return TEMPLATES.computeIfAbsent(file, key -> {
            try {
                return Files.readString(key); // expect: BlockingInMapCompute
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    public Socket link(String host) {
        return links.computeIfAbsent(host, ConcurrentMapDeclaredAsMap::connect); // expect: BlockingInMapCompute
    }

    @SneakyThrows
    private static Socket connect(String host) {
        return new Socket(host, 9_000);
    }
}
