package cases.httpcallwithouttimeout;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import lombok.SneakyThrows;

public class JdkClientWithNoLimitAnywhere {
    private final HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_2).build();

    @SneakyThrows
    public int status(URI page) {
        return client.send(HttpRequest.newBuilder(page).build(), HttpResponse.BodyHandlers.discarding()).statusCode(); // expect: HttpCallWithoutTimeout
    }

    public CompletableFuture<HttpResponse<String>> later(URI page) {
        var text = HttpResponse.BodyHandlers.ofString();
        return client.sendAsync(HttpRequest.newBuilder().uri(page).header("Accept", "text/html").build(), text); // expect: HttpCallWithoutTimeout
    }
}
