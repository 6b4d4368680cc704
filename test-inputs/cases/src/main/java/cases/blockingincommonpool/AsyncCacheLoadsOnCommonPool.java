package cases.blockingincommonpool;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.client.RestTemplate;

public class AsyncCacheLoadsOnCommonPool {
    private final AsyncLoadingCache<String, String> rates;

    public AsyncCacheLoadsOnCommonPool(RestTemplate bank) {
        rates = Caffeine.newBuilder()
                .buildAsync(code -> bank.getForObject("/rates/{code}", String.class, code)); // expect: BlockingInCommonPool
    }

    public CompletableFuture<String> rate(String code) {
        return rates.get(code);
    }
}
