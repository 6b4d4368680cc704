package cases.remotecallintransaction;

import java.util.concurrent.Executor;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class RemoteCallMovedOffTheTransactionIsFine {
    private final JdbcTemplate jdbc;
    private final Carrier carrier;
    private final Background background;

    @Transactional
    public void onPool(String parcel, Executor pool) {
        jdbc.update("update parcel set shipped = true where id = ?", parcel);
        pool.execute(() -> carrier.book(parcel));
    }

    @Transactional
    public void onAsyncBean(String parcel) {
        jdbc.update("update parcel set shipped = true where id = ?", parcel);
        background.book(parcel);
    }

    @Transactional
    public void outbox(String parcel) {
        jdbc.update("insert into outbox values (?)", carrier.label(parcel));
    }

    @Service
    @RequiredArgsConstructor
    public static class Background {
        private final Carrier carrier;

        @Async
        public void book(String parcel) {
            carrier.book(parcel);
        }
    }
}
