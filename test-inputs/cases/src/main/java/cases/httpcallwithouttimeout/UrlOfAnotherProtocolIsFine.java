package cases.httpcallwithouttimeout;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

public class UrlOfAnotherProtocolIsFine {
    public InputStream archiveOf(URL entry, String path) throws IOException {
        return new URL(entry.getProtocol(), entry.getHost(), path).openStream();
    }
}
