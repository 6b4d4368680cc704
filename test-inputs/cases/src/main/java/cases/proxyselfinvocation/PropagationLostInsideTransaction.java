package cases.proxyselfinvocation;

import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class PropagationLostInsideTransaction {
    private final JdbcTemplate jdbc;

    @Transactional
    public void checkOut(String order) {
        audit(order); // expect: ProxySelfInvocation
        this.tryBonus(order); // expect: ProxySelfInvocation
        readOutside(); // expect: ProxySelfInvocation
        reserve(order);
    }

    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public void audit(String order) {
        jdbc.update("insert into audit values (?)", order);
    }

    @Transactional(propagation = Propagation.NESTED)
    public void tryBonus(String order) {
        jdbc.update("insert into bonus values (?)", order);
    }

    @Transactional(propagation = Propagation.NOT_SUPPORTED)
    public void readOutside() {
        jdbc.execute("analyze orders");
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public void reserve(String order) {
        jdbc.update("insert into reservation values (?)", order);
    }
}
