package cases.httpcallwithouttimeout;

import org.springframework.stereotype.Service;
import org.springframework.web.client.DefaultResponseErrorHandler;
import org.springframework.web.client.RestTemplate;

@Service
public class DefaultRestTemplateInField {
    private static final RestTemplate SHARED = new RestTemplate();
    private final RestTemplate rest;

    public DefaultRestTemplateInField() {
        rest = new RestTemplate();
        rest.setErrorHandler(new DefaultResponseErrorHandler());
    }

    public String weather(String city) {
        return SHARED.getForObject("https://example.com/weather/{city}", String.class, city); // expect: HttpCallWithoutTimeout
    }

    public void subscribe(String city) {
        rest.postForLocation("https://example.com/subscriptions", city); // expect: HttpCallWithoutTimeout
    }

    public void unsubscribe(String city) {
        var local = new RestTemplate();
        local.delete("https://example.com/subscriptions/{city}", city); // expect: HttpCallWithoutTimeout
    }
}
