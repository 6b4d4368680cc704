package cases.blockinginsynchronized;

import java.io.IOException;
import java.net.URI;
import java.net.URL;

public class OverloadsShareOneFinding {
    private byte[] tariff;

    public synchronized void refresh() throws IOException {
        refresh("standard");
    }

    public synchronized void refresh(String plan) throws IOException {
        tariff = download(URI.create("https://example.com/tariffs/" + plan).toURL()); // expect: BlockingInSynchronized
    }

    private static byte[] download(URL address) throws IOException {
        return address.openStream().readAllBytes();
    }
}
