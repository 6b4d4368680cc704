package cases.httpcallwithouttimeout;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URL;

public class UrlOpenedWithoutTimeout {
    public byte[] feed(URL source) throws IOException {
        try (InputStream in = source.openStream()) { // note: HttpCallWithoutTimeout
            return in.readAllBytes();
        }
    }

    public int status(URL page) throws IOException {
        return ((HttpURLConnection) page.openConnection()).getResponseCode(); // expect: HttpCallWithoutTimeout
    }
}
