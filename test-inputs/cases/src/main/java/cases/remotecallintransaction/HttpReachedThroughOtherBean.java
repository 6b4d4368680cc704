package cases.remotecallintransaction;

import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class HttpReachedThroughOtherBean {
    private final JdbcTemplate jdbc;
    private final Carrier carrier;

    @Transactional
    public void ship(String parcel) {
        jdbc.update("update parcel set label = ? where id = ?", carrier.label(parcel), parcel);
        carrier.book(parcel); // expect: RemoteCallInTransaction
    }

    @jakarta.transaction.Transactional
    public List<String> shipAll(List<String> parcels) {
        jdbc.update("update parcel set shipped = true");
        return parcels.stream().map(carrier::book).toList(); // expect: RemoteCallInTransaction
    }

    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public void reship(String parcel) {
        jdbc.update("update parcel set attempts = attempts + 1 where id = ?", parcel);
        bookTwice(parcel); // expect: RemoteCallInTransaction
    }

    private void bookTwice(String parcel) {
        carrier.book(parcel);
        carrier.book(parcel + "-return");
    }
}
