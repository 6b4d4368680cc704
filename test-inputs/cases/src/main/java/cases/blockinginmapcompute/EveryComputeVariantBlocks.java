package cases.blockinginmapcompute;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class EveryComputeVariantBlocks {
    private final ConcurrentMap<String, String> tokens = new ConcurrentHashMap<>();
    private final RestTemplate rest;

    public String rotate(String client) {
        return tokens.compute(client, (key, old) -> {
            String fresh = renew(key); // expect: BlockingInMapCompute
            return fresh == null ? old : fresh;
        });
    }

    public String extend(String client) {
        return tokens.computeIfPresent(client, (key, old) -> renew(old)); // expect: BlockingInMapCompute
    }

    public String adopt(String client, String token) {
        return tokens.merge(client, token, this::newer); // expect: BlockingInMapCompute
    }

    private String newer(String first, String second) {
        return renew(first).equals(second) ? second : first;
    }

    private String renew(String token) {
        return rest.postForObject("https://example.com/tokens", token, String.class);
    }
}
