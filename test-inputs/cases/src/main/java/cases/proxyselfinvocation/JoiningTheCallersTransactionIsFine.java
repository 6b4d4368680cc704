package cases.proxyselfinvocation;

import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class JoiningTheCallersTransactionIsFine {
    private final JdbcTemplate jdbc;

    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public void fromNew(List<String> rows) {
        rows.forEach(this::save);
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public long fromMandatory(String row) {
        save(row);
        return count();
    }

    @jakarta.transaction.Transactional
    public void fromJakarta(String row) {
        first(row);
    }

    private void first(String row) {
        second(row);
    }

    private void second(String row) {
        save(row);
    }

    @Transactional(isolation = Isolation.SERIALIZABLE, timeout = 5)
    public void save(String row) {
        jdbc.update("insert into item values (?)", row);
    }

    @Transactional(readOnly = true)
    public long count() {
        return jdbc.queryForObject("select count(*) from item", Long.class);
    }
}
