package cases.blockinginsynchronized;

import lombok.RequiredArgsConstructor;
import org.springframework.web.client.RestClient;

@RequiredArgsConstructor
public class DoubleCheckedTokenFetch {
    private final RestClient auth;
    private volatile String token;

    public String token() {
        if (token == null) {
            synchronized (this) {
                if (token == null) {
                    token = requestToken(); // note: BlockingInSynchronized
                }
            }
        }
        return token;
    }

    private String requestToken() {
        return auth.post().uri("/oauth/token").retrieve().body(String.class);
    }
}
