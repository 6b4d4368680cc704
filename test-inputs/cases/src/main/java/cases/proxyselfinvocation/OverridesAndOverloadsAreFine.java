package cases.proxyselfinvocation;

import java.time.LocalDate;
import lombok.RequiredArgsConstructor;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

public class OverridesAndOverloadsAreFine {
    @RequiredArgsConstructor
    public static class Tariffs {
        private final JdbcTemplate jdbc;

        @Cacheable("tariffs")
        public Long tariff(String zone) {
            return tariff(zone, LocalDate.now());
        }

        public Long tariff(String zone, LocalDate day) {
            return jdbc.queryForObject("select cents from tariff where zone = ? and day = ?", Long.class, zone, day);
        }
    }

    @Service
    public static class RoundedTariffs extends Tariffs {
        public RoundedTariffs(JdbcTemplate jdbc) {
            super(jdbc);
        }

        @Override
        @Cacheable("roundedTariffs")
        public Long tariff(String zone) {
            return super.tariff(zone) / 10 * 10;
        }
    }
}
