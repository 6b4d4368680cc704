package cases.countdownoutsidefinally;

import java.util.concurrent.CountDownLatch;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class WorkerClassCountsDownLast implements Runnable {
    private final JdbcTemplate jdbc;
    private final CountDownLatch migrated;

    @Override
    public void run() {
        jdbc.update("update customer set tier = 'BASIC' where tier is null");
        migrated.countDown(); // expect: CountDownOutsideFinally
    }
}
