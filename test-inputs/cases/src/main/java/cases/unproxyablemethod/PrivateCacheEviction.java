package cases.unproxyablemethod;

import org.springframework.cache.annotation.CacheEvict;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

@Service
public class PrivateCacheEviction {
    public void rename(JdbcTemplate jdbc, String name) {
        store(jdbc, name);
    }

    @CacheEvict(value = "names", allEntries = true)
    private void store(JdbcTemplate jdbc, String name) { // expect: UnproxyableMethod
        jdbc.update("update t set name = ?", name);
    }
}
