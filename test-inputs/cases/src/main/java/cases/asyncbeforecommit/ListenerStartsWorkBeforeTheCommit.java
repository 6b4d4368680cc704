package cases.asyncbeforecommit;

import java.util.concurrent.Executor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.event.TransactionPhase;
import org.springframework.transaction.event.TransactionalEventListener;

@Service
public class ListenerStartsWorkBeforeTheCommit {
    private Executor pool;
    private JdbcTemplate jdbc;

    @TransactionalEventListener(phase = TransactionPhase.BEFORE_COMMIT)
    public void early(String order) {
        pool.execute(() -> jdbc.update("update orders set sent = true where id = ?", order)); // expect: AsyncBeforeCommit
    }

    @TransactionalEventListener(phase = TransactionPhase.AFTER_COMPLETION)
    public void late(String order) {
        pool.execute(() -> jdbc.update("update orders set sent = true where id = ?", order));
    }
}
