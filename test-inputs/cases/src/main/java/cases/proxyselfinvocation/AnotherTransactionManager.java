package cases.proxyselfinvocation;

import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class AnotherTransactionManager {
    private final JdbcTemplate orders;
    private final JdbcTemplate warehouse;

    @Transactional("ordersManager")
    public void ship(String order) {
        orders.update("update orders set shipped = true where id = ?", order);
        book(order); // note: ProxySelfInvocation
    }

    @Transactional(transactionManager = "warehouseManager")
    public void book(String order) {
        warehouse.update("insert into dispatch values (?)", order);
    }
}
