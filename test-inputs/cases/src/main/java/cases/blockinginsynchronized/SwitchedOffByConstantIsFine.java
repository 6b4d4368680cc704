package cases.blockinginsynchronized;

import java.util.HashMap;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;

public class SwitchedOffByConstantIsFine {
    private final Map<String, Integer> quotas = new HashMap<>();
    private final JdbcTemplate jdbc;

    public SwitchedOffByConstantIsFine(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    public synchronized void stage(String plan, int quota) {
        store(plan, quota, false);
    }

    private void store(String plan, int quota, boolean durable) {
        quotas.put(plan, quota);
        if (durable) {
            jdbc.update("update plan set quota = ? where name = ?", quota, plan);
        }
    }
}
