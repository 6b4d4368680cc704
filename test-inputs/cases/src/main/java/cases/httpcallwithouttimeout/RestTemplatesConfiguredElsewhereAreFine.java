package cases.httpcallwithouttimeout;

import lombok.RequiredArgsConstructor;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.web.client.RestTemplate;

@RequiredArgsConstructor
public class RestTemplatesConfiguredElsewhereAreFine {
    private final RestTemplate injected;
    private final RestTemplate own = limited();

    public String byInjection(String url) {
        return injected.getForObject(url, String.class);
    }

    public String byFactoryMethod(String url) {
        return own.getForObject(url, String.class);
    }

    public String bySetter(String url) {
        RestTemplate rest = new RestTemplate();
        rest.setRequestFactory(requests());
        return rest.getForObject(url, String.class);
    }

    private static RestTemplate limited() {
        return new RestTemplate(requests());
    }

    private static SimpleClientHttpRequestFactory requests() {
        var requests = new SimpleClientHttpRequestFactory();
        requests.setConnectTimeout(2_000);
        requests.setReadTimeout(5_000);
        return requests;
    }
}
