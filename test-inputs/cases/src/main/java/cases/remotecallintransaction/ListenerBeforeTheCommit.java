package cases.remotecallintransaction;

import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.event.TransactionPhase;
import org.springframework.transaction.event.TransactionalEventListener;
import org.springframework.web.client.RestTemplate;

@Service
public class ListenerBeforeTheCommit {
    private RestTemplate warehouse;

    @TransactionalEventListener(phase = TransactionPhase.BEFORE_COMMIT)
    public void reserve(String order) {
        warehouse.postForLocation("/reservations", order); // expect: RemoteCallInTransaction
    }

    @Async
    @TransactionalEventListener(phase = TransactionPhase.BEFORE_COMMIT)
    public void announce(String order) {
        warehouse.postForLocation("/news", order);
    }

    @TransactionalEventListener
    public void ship(String order) {
        warehouse.postForLocation("/shipments", order);
    }
}
