package cases.blockinginsynchronized;

import java.io.FileOutputStream;
import java.io.IOException;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class StreamOwnerAlsoCallsHttp {
    private final FileOutputStream journal;
    private final RestTemplate rest;

    public synchronized void append(byte[] entry) throws IOException {
        journal.write(entry);
        rest.postForLocation("https://example.com/replica", entry); // expect: BlockingInSynchronized
    }
}
