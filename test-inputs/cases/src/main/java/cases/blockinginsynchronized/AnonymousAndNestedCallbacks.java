package cases.blockinginsynchronized;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class AnonymousAndNestedCallbacks {
    private final RestTemplate rest;
    private final Map<String, List<String>> hooks = new HashMap<>();

    public synchronized void fireAll() {
        hooks.forEach((event, urls) -> {
            urls.forEach(url -> {
                rest.postForLocation(url, event); // expect: BlockingInSynchronized
            });
        });
    }

    public synchronized void prune(String event) {
        hooks.get(event).removeIf(new Predicate<String>() {
            @Override
            public boolean test(String url) {
                return rest.optionsForAllow(url).isEmpty(); // expect: BlockingInSynchronized
            }
        });
    }
}
