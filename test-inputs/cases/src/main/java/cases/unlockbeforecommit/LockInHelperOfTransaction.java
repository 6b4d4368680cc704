package cases.unlockbeforecommit;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Transactional;

@RequiredArgsConstructor
public class LockInHelperOfTransaction {
    private final Lock numbering = new ReentrantLock();
    private final JdbcTemplate jdbc;

    @Transactional
    public void order(String item) {
        number(item);
    }

    private void number(String item) {
        numbering.lock(); // expect: UnlockBeforeCommit
        try {
            insert(item);
        } finally {
            numbering.unlock();
        }
    }

    private void insert(String item) {
        jdbc.update("insert into orders select max(no) + 1, ? from orders", item);
    }
}
