package cases.remotecallintransaction;

import jakarta.persistence.EntityManager;
import java.net.URI;
import java.net.http.HttpRequest;
import lombok.RequiredArgsConstructor;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Transactional
@Service
@RequiredArgsConstructor
public class MethodsOutsideATransactionAreFine {
    private final Carrier carrier;
    private final EntityManager entities;

    @Transactional(propagation = Propagation.NOT_SUPPORTED)
    public String suspended(String parcel) {
        return carrier.book(parcel);
    }

    @jakarta.transaction.Transactional(jakarta.transaction.Transactional.TxType.NEVER)
    public String never(String parcel) {
        return carrier.book(parcel);
    }

    public void databaseOnly(Object parcel) {
        entities.persist(parcel);
        entities.flush();
    }

    public HttpRequest onlyBuildsRequest(String parcel) {
        return HttpRequest.newBuilder(URI.create("https://example.com/" + parcel)).build();
    }
}
