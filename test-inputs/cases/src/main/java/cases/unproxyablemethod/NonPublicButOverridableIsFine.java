package cases.unproxyablemethod;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import lombok.RequiredArgsConstructor;
import lombok.Synchronized;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class NonPublicButOverridableIsFine {
    private final JdbcTemplate jdbc;

    @Transactional
    protected int archive() {
        return jdbc.update("insert into archive select * from orders");
    }

    @Transactional
    void purge() {
        jdbc.update("delete from orders");
    }

    @Async
    protected Future<Integer> count() {
        return CompletableFuture.completedFuture(jdbc.queryForObject("select count(*) from orders", Integer.class));
    }

    @Async
    @Synchronized
    public void vacuum(final String table) {
        jdbc.execute("vacuum " + table);
    }
}
