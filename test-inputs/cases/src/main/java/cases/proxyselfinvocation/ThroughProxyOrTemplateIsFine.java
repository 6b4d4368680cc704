package cases.proxyselfinvocation;

import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.aop.framework.AopContext;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Lazy;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

@Service
@RequiredArgsConstructor
public class ThroughProxyOrTemplateIsFine {
    private final JdbcTemplate jdbc;
    private final TransactionTemplate transactions;
    @Lazy @Autowired private ThroughProxyOrTemplateIsFine self;

    public void injected(List<String> rows) {
        rows.forEach(self::save);
    }

    public void exposed(String row) {
        ((ThroughProxyOrTemplateIsFine) AopContext.currentProxy()).save(row);
    }

    public void inTemplate(String row) {
        transactions.executeWithoutResult(status -> save(row));
    }

    public long supportsNeedsNone() {
        return count();
    }

    @Transactional
    public void save(String row) {
        jdbc.update("insert into item values (?)", row);
    }

    @Transactional(propagation = Propagation.SUPPORTS)
    public long count() {
        return jdbc.queryForObject("select count(*) from item", Long.class);
    }
}
