package cases.proxyselfinvocation;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import org.springframework.jdbc.core.JdbcTemplate;

@Stateless
public class EjbCallsItself {
    private JdbcTemplate jdbc;

    public void place() {
        save();
        audit(); // expect: ProxySelfInvocation
    }

    @TransactionAttribute(TransactionAttributeType.MANDATORY)
    public void save() {
        jdbc.update("insert into orders values (1)");
        jdbc.update("insert into lines values (1)");
    }

    @TransactionAttribute(TransactionAttributeType.REQUIRES_NEW)
    public void audit() {
        jdbc.update("insert into audit values (1)");
    }
}
