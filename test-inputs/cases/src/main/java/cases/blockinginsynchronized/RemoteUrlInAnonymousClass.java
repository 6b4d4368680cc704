package cases.blockinginsynchronized;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

public class RemoteUrlInAnonymousClass {
    private final List<byte[]> plugins = new ArrayList<>();

    public synchronized void install(URL url) throws Exception {
        plugins.add(read(url)); // expect: BlockingInSynchronized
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
