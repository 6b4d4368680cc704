package cases.blockinginsynchronized;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class QueryInMonitorExpressionIsFine {
    private final JdbcTemplate jdbc;
    private final Map<String, List<String>> byWarehouse = new ConcurrentHashMap<>();

    public void assign(String sku) {
        synchronized (shelfOf(sku)) {
            System.out.println("Assigned " + sku);
        }
    }

    private List<String> shelfOf(String sku) {
        String warehouse = jdbc.queryForObject("select warehouse from stock where sku = ?", String.class, sku);
        return byWarehouse.computeIfAbsent(warehouse, key -> new ArrayList<>());
    }
}
