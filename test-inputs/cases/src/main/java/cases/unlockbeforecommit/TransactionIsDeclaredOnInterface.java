package cases.unlockbeforecommit;

import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

public class TransactionIsDeclaredOnInterface {
    public interface Seats {
        @Transactional
        void book(long id);
    }

    @Service
    @RequiredArgsConstructor
    public static class JdbcSeats implements Seats {
        private final JdbcTemplate jdbc;

        @Override
        public synchronized void book(long id) { // expect: UnlockBeforeCommit
            jdbc.update("update shows set free = free - 1 where id = ?", id);
        }
    }
}
