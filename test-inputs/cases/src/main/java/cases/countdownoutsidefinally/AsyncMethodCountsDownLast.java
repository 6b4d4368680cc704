package cases.countdownoutsidefinally;

import java.util.concurrent.CountDownLatch;
import lombok.RequiredArgsConstructor;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestTemplate;

@Service
@RequiredArgsConstructor
public class AsyncMethodCountsDownLast {
    private final RestTemplate rest;

    @Async("sync")
    public void push(String sku, CountDownLatch pushed) {
        rest.put("https://example.com/products", sku);
        pushed.countDown(); // expect: CountDownOutsideFinally
    }
}
