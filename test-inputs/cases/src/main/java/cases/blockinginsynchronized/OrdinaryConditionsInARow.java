package cases.blockinginsynchronized;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.web.client.RestClientException;
import org.springframework.web.client.RestTemplate;

public class OrdinaryConditionsInARow {
    private final Carriers carriers = new Carriers();
    private int quotes;

    public synchronized void quote(List<String> parcels) {
        quotes++;
        carriers.priceAll(parcels); // expect: BlockingInSynchronized
    }

    static class Carriers {
        private final Map<String, String> prices = new HashMap<>();
        private final RestTemplate http = new RestTemplate();
        private boolean enabled = true;

        void priceAll(List<String> parcels) {
            if (!enabled) {
                return;
            }
            for (String parcel : parcels) {
                if (parcel.startsWith("EU")) {
                    price(parcel);
                }
            }
        }

        String price(String parcel) {
            String price = prices.get(parcel);
            if (price == null) {
                price = askWithRetry(parcel);
                prices.put(parcel, price);
            }
            return price;
        }

        String askWithRetry(String parcel) {
            for (int attempt = 0; attempt < 3; attempt++) {
                try {
                    return http.getForObject("/price/{parcel}", String.class, parcel);
                } catch (RestClientException e) {
                    System.err.println("No price yet for " + parcel);
                }
            }
            return "unknown";
        }
    }
}
