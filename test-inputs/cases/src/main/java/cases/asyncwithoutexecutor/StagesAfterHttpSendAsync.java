package cases.asyncwithoutexecutor;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;

public class StagesAfterHttpSendAsync {
    public CompletableFuture<String> body(HttpClient client, HttpRequest request) {
        return client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .thenApply(HttpResponse::body)
                .thenApplyAsync(String::strip); // expect: AsyncWithoutExecutor
    }
}
