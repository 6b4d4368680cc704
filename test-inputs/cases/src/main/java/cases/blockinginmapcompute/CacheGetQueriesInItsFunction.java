package cases.blockinginmapcompute;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import org.springframework.jdbc.core.JdbcTemplate;

public class CacheGetQueriesInItsFunction {
    private final Cache<Long, String> names = Caffeine.newBuilder().maximumSize(1000).build();

    public String name(long id, JdbcTemplate jdbc) {
        return names.get(id, key -> jdbc.queryForObject("select name from t where id = ?", String.class, key)); // expect: BlockingInMapCompute
    }
}
