package cases.blockinginsynchronized;

import java.util.HashMap;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;

public class CacheFillIsReportedOnce {
    private final Map<String, String> zones = new HashMap<>();
    private int parcels;

    public synchronized String route(JdbcTemplate jdbc, String postcode) {
        parcels++;
        return zoneOf(jdbc, postcode);
    }

    public synchronized String zoneOf(JdbcTemplate jdbc, String postcode) {
        String zone = zones.get(postcode);
        if (zone == null) {
            zone = jdbc.queryForObject("select zone from area where code = ?", String.class, postcode); // expect: BlockingInSynchronized
            zones.put(postcode, zone);
        }
        return zone;
    }
}
