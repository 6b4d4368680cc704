package cases.remotecallintransaction;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import org.springframework.web.client.RestTemplate;

@Stateless
public class EjbIsATransactionByDefault {
    private RestTemplate bank;

    public void charge() {
        bank.postForLocation("/charges", 1); // expect: RemoteCallInTransaction
    }

    @TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
    public void ping() {
        bank.headForHeaders("/");
    }

    @PostConstruct
    public void warmUp() {
        bank.headForHeaders("/");
    }

    @Stateless
    @TransactionManagement(TransactionManagementType.BEAN)
    public static class ManagesItsOwn {
        public void charge(RestTemplate bank) {
            bank.postForLocation("/charges", 1);
        }
    }
}
