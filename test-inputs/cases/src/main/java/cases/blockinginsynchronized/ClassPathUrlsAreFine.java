package cases.blockinginsynchronized;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.Properties;

public class ClassPathUrlsAreFine {
    private final Properties carriers = new Properties();

    public synchronized void register(ClassLoader plugin) throws IOException {
        read(plugin.getResource("default-carrier.properties"));
        for (URL descriptor : Collections.list(plugin.getResources("carrier.properties"))) {
            read(descriptor);
        }
    }

    public synchronized void registerFirst(ClassLoader plugin) throws IOException {
        read(Collections.list(plugin.getResources("carrier.properties")).get(0));
    }

    private void read(URL descriptor) throws IOException {
        try (InputStream in = descriptor.openStream()) {
            carriers.load(in);
        }
    }
}
