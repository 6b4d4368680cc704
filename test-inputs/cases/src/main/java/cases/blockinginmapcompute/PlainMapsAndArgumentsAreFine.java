package cases.blockinginmapcompute;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.jdbc.core.JdbcTemplate;

@Slf4j
@RequiredArgsConstructor
public class PlainMapsAndArgumentsAreFine {
    private final JdbcTemplate jdbc;
    private final Map<String, Long> totals = new ConcurrentHashMap<>();

    public Map<String, Long> localCache(List<String> skus) {
        Map<String, Long> prices = new HashMap<>();
        skus.forEach(sku -> prices.computeIfAbsent(sku, this::price));
        return prices;
    }

    public void valueArgument(String sku) {
        totals.merge(sku, price(sku), Long::sum);
    }

    public void loadedOutside(String sku) {
        totals.putIfAbsent(sku, price(sku));
        totals.forEach((key, total) -> jdbc.update("update product set total = ? where sku = ?", total, key));
    }

    public void onlyLogs(String sku) {
        totals.compute(sku, (key, total) -> {
            log.debug("Resetting {}", key);
            return 0L;
        });
    }

    private Long price(String sku) {
        return jdbc.queryForObject("select cents from product where sku = ?", Long.class, sku);
    }
}
