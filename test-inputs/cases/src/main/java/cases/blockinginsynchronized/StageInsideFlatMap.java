package cases.blockinginsynchronized;

import java.util.List;
import org.springframework.web.client.RestTemplate;

public class StageInsideFlatMap {
    private RestTemplate prices;

    public synchronized List<String> quote(List<List<String>> baskets) {
        return baskets.stream()
                .flatMap(basket -> basket.stream()
                        .map(item -> prices.getForObject(item, String.class))) // expect: BlockingInSynchronized
                .toList();
    }
}
