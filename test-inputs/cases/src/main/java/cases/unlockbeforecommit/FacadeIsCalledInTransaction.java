package cases.unlockbeforecommit;

import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Transactional;

public class FacadeIsCalledInTransaction {
    @RequiredArgsConstructor
    public static class Stock {
        private final JdbcTemplate jdbc;

        @Transactional
        public void take(long item) {
            jdbc.update("update stock set units = units - 1 where id = ?", item);
        }
    }

    @RequiredArgsConstructor
    public static class Facade {
        private final Stock stock;

        public synchronized void take(long item) { // expect: UnlockBeforeCommit
            stock.take(item);
        }
    }

    @Transactional
    public void checkOut(Facade facade, List<Long> items) {
        items.forEach(facade::take);
    }
}
