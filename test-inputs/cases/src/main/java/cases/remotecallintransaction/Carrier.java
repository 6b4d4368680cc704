package cases.remotecallintransaction;

import lombok.RequiredArgsConstructor;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClient;

@Component
@RequiredArgsConstructor
public class Carrier {
    private final RestClient http;

    public String book(String parcel) {
        return post(label(parcel));
    }

    public String label(String parcel) {
        return "PARCEL-" + parcel;
    }

    private String post(String label) {
        return http.post().uri("/bookings").body(label).retrieve().body(String.class);
    }
}
