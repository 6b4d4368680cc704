package cases.blockinginsynchronized;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

public class OwnStreamOpenedOnFirstUseIsFine {
    private OutputStream journal;

    public synchronized void append(byte[] entry) throws IOException {
        journal().write(entry);
    }

    private OutputStream journal() throws IOException {
        if (journal == null) {
            journal = new FileOutputStream("journal.bin");
        }
        return journal;
    }
}
