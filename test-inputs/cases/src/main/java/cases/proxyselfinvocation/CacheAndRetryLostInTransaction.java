package cases.proxyselfinvocation;

import lombok.RequiredArgsConstructor;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.client.RestTemplate;

@Service
@RequiredArgsConstructor
public class CacheAndRetryLostInTransaction {
    private final RestTemplate rest;

    @Transactional
    public String convert(String currency) {
        String rate = rate(currency); // expect: ProxySelfInvocation
        confirm(rate); // expect: ProxySelfInvocation
        return rate;
    }

    @Cacheable("rates")
    public String rate(String currency) {
        return rest.getForObject("https://example.com/rates/{code}", String.class, currency);
    }

    @Retryable(maxAttempts = 4)
    public void confirm(String rate) {
        rest.postForLocation("https://example.com/confirmations", rate);
    }
}
