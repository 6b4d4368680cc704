package cases.httpcallwithouttimeout;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.Properties;

public class ClassPathUrlsAreFine {
    public Properties defaults(ClassLoader loader) throws IOException {
        Properties merged = new Properties();
        for (URL url : Collections.list(loader.getResources("shop.properties"))) {
            load(url, merged);
        }
        return merged;
    }

    private void load(URL url, Properties into) throws IOException {
        try (InputStream in = url.openStream()) {
            into.load(in);
        }
    }
}
