package cases.blockinginsynchronized;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;

public class ListedResourceInAnonymousClassIsFine {
    private final List<byte[]> plugins = new ArrayList<>();

    public synchronized void scan(ClassLoader loader) throws Exception {
        for (URL url : Collections.list(loader.getResources("META-INF/plugins"))) {
            plugins.add(read(url));
        }
    }

    private byte[] read(URL url) throws Exception {
        return new Callable<byte[]>() {
            @Override
            public byte[] call() throws IOException {
                try (InputStream in = url.openStream()) {
                    return in.readAllBytes();
                }
            }
        }.call();
    }
}
