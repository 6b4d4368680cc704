package cases.remotecallintransaction;

import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.client.RestTemplate;

@Service
@Transactional
public class ClassCoversPackagePrivateMethod {
    private RestTemplate bank;

    void pay() {
        bank.postForLocation("/payments", 1); // expect: RemoteCallInTransaction
    }

    public void refund() {
        tellBank(); // expect: RemoteCallInTransaction
    }

    void tellBank() {
        bank.postForLocation("/refunds", 1);
    }

    static class Checkout {
        void finish(ClassCoversPackagePrivateMethod payments) {
            payments.pay();
        }
    }
}
