package cases.blockinginsynchronized;

import java.util.concurrent.atomic.AtomicLong;
import org.springframework.jdbc.core.JdbcTemplate;

public class DecoratedStoreStillBlocks {
    private int saved;

    public synchronized void save(Store store, String voucher) {
        store.put(voucher); // expect: BlockingInSynchronized
        saved++;
    }

    public interface Store {
        void put(String voucher);
    }

    record TableStore(JdbcTemplate jdbc) implements Store {
        @Override
        public void put(String voucher) {
            jdbc.update("insert into voucher(code) values (?)", voucher);
        }
    }

    record CountingStore(Store next, AtomicLong puts) implements Store {
        @Override
        public void put(String voucher) {
            puts.incrementAndGet();
            next.put(voucher);
        }
    }

    record ReadOnlyStore() implements Store {
        @Override
        public void put(String voucher) {
            throw new UnsupportedOperationException();
        }
    }
}
