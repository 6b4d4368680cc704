package cases.httpcallwithouttimeout;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

public class JdkRequestsWithLimitsAreFine {
    private final HttpClient client = HttpClient.newHttpClient();

    public CompletableFuture<HttpResponse<Void>> builderInLocal(URI page) {
        HttpRequest.Builder builder = HttpRequest.newBuilder(page);
        builder.timeout(Duration.ofSeconds(3));
        return client.sendAsync(builder.build(), HttpResponse.BodyHandlers.discarding());
    }

    public HttpResponse<Void> builtByHelper(URI page) throws IOException, InterruptedException {
        return client.send(request(page).GET().build(), HttpResponse.BodyHandlers.discarding());
    }

    public int connection(URL page) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) page.openConnection();
        connection.setConnectTimeout(2_000);
        connection.setReadTimeout(5_000);
        return connection.getResponseCode();
    }

    public InputStream bundledResource() throws IOException {
        return getClass().getResource("/countries.csv").openStream();
    }

    private static HttpRequest.Builder request(URI page) {
        return HttpRequest.newBuilder(page).timeout(Duration.ofSeconds(3));
    }
}
