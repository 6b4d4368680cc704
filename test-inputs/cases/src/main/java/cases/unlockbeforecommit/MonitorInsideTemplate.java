package cases.unlockbeforecommit;

import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

@RequiredArgsConstructor
public class MonitorInsideTemplate {
    private final TransactionTemplate transaction;
    private final JdbcTemplate jdbc;

    public void take(long show) {
        transaction.executeWithoutResult(status -> {
            synchronized (this) { // expect: UnlockBeforeCommit
                jdbc.update("update shows set free = free - 1 where id = ?", show);
            }
        });
    }

    public void give(long show) {
        inTransaction(() -> {
            synchronized (this) { // expect: UnlockBeforeCommit
                jdbc.update("update shows set free = free + 1 where id = ?", show);
            }
        });
    }

    private void inTransaction(Runnable work) {
        transaction.executeWithoutResult(status -> work.run());
    }
}
