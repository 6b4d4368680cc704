package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

public class ConstructorLoadsFile {
    private static Blocklist current;

    public static synchronized void reload(Path file) throws IOException {
        current = new Blocklist(file); // expect: BlockingInSynchronized
    }

    public static synchronized boolean blocked(String host) {
        return current.hosts.contains(host);
    }

    static final class Blocklist {
        final Set<String> hosts;

        Blocklist(Path file) throws IOException {
            hosts = Set.copyOf(Files.readAllLines(file));
        }
    }
}
