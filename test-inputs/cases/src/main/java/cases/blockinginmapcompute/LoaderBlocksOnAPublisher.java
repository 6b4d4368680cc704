package cases.blockinginmapcompute;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.function.Function;
import reactor.core.publisher.Mono;

public class LoaderBlocksOnAPublisher {
    private final LoadingCache<String, String> tokens;

    public LoaderBlocksOnAPublisher(Function<String, Mono<String>> issuer) {
        tokens = Caffeine.newBuilder().build(user -> issuer.apply(user).block()); // expect-one: BlockingInMapCompute
    }

    public String token(String user) {
        return tokens.get(user); // expect-one: BlockingInMapCompute
    }
}
