package cases.countdownoutsidefinally;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class TaskBodyInHelperMethod {
    private final JdbcTemplate jdbc;

    public void purge(List<String> tenants, Executor pool) throws InterruptedException {
        CountDownLatch purged = new CountDownLatch(tenants.size());
        tenants.forEach(tenant -> pool.execute(() -> purgeOne(tenant, purged)));
        purged.await();
    }

    private void purgeOne(String tenant, CountDownLatch purged) {
        jdbc.update("delete from session where tenant = ?", tenant);
        purged.countDown(); // expect: CountDownOutsideFinally
    }
}
