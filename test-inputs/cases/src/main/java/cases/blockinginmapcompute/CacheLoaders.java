package cases.blockinginmapcompute;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.CacheLoader;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import org.springframework.jdbc.core.JdbcTemplate;

public class CacheLoaders {
    private final JdbcTemplate jdbc;
    private final LoadingCache<Long, String> names;
    private final LoadingCache<Long, String> titles;
    private final LoadingCache<Long, String> digits = Caffeine.newBuilder().build(Long::toHexString);
    private final Cache<Long, String> plain = Caffeine.newBuilder().build();

    public CacheLoaders(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
        this.names = Caffeine.newBuilder().build(this::load); // expect: BlockingInMapCompute
        this.titles = Caffeine.newBuilder().build(new Titles());
    }

    public String describe(long id) {
        return names.get(id) + titles.get(id) + digits.get(id);
    }

    public String loadedOutside(long id) {
        String known = plain.getIfPresent(id);
        if (known == null) {
            known = load(id);
            plain.put(id, known);
        }
        return known;
    }

    private String load(long id) {
        return jdbc.queryForObject("select name from t where id = ?", String.class, id);
    }

    private class Titles implements CacheLoader<Long, String> {
        @Override
        public String load(Long id) {
            return jdbc.queryForObject("select title from t where id = ?", String.class, id); // expect: BlockingInMapCompute
        }
    }
}
