package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public class LazyLoadIsReportedOnce {
    private List<String> postcodes;
    private int lookups;

    public synchronized boolean delivers(String postcode) throws IOException {
        lookups++;
        return postcodes().contains(postcode);
    }

    private synchronized List<String> postcodes() throws IOException {
        if (postcodes == null) {
            postcodes = Files.readAllLines(Path.of("postcodes.txt")); // expect: BlockingInSynchronized
        }
        return postcodes;
    }
}
