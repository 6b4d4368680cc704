package cases.blockinginmapcompute;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.CacheLoader;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestTemplate;

@Service
public class CaffeineLoaderPinsCarrierFixedIsFine {
    private final AsyncLoadingCache<String, String> profiles;

    public CaffeineLoaderPinsCarrierFixedIsFine(RestTemplate directory, Executor virtualThreads) {
        profiles = Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofMinutes(1))
                .executor(virtualThreads)
                .buildAsync(new CacheLoader<String, String>() {
                    @Override
                    public String load(String user) {
                        return directory.getForObject("/profiles/{user}", String.class, user);
                    }
                });
    }

    public CompletableFuture<String> profile(String user) {
        return profiles.get(user);
    }
}
