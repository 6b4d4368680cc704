package cases.blockinginsynchronized;

import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;

public class UrlRebuiltFromAListedResource {
    public synchronized void check(ClassLoader loader, String mirror) throws IOException {
        Enumeration<URL> plugins = loader.getResources("META-INF/plugins");
        while (plugins.hasMoreElements()) {
            new URL(plugins.nextElement(), "index.txt").openStream().close();
        }
        new URL(mirror).openStream().close(); // expect: BlockingInSynchronized
    }
}
