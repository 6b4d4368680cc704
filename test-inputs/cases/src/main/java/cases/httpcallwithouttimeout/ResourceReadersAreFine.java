package cases.httpcallwithouttimeout;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

public class ResourceReadersAreFine {
    public InputStream defaults() throws IOException {
        return open(getClass().getResource("defaults.xml"));
    }

    public InputStream overrides(String location) throws IOException {
        return open(new URL(location));
    }

    public InputStream open(URL url) throws IOException {
        return url.openStream();
    }

    public static final class JarEntries {
        public InputStream first(String location) throws IOException {
            return new URL(location).openStream();
        }
    }
}
