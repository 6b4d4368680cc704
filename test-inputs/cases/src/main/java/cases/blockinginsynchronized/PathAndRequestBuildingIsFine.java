package cases.blockinginsynchronized;

import java.io.File;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

public class PathAndRequestBuildingIsFine {
    private final Map<Path, HttpRequest> planned = new HashMap<>();

    public synchronized void plan(Path folder, String name) {
        Path target = folder.resolve(name).normalize();
        String leaf = new File(name).getName();
        planned.put(target, HttpRequest.newBuilder(URI.create("https://example.com/" + leaf)).build());
    }

    public synchronized CompletableFuture<HttpResponse<Void>> start(HttpClient client, Path target) {
        return client.sendAsync(planned.get(target), HttpResponse.BodyHandlers.discarding());
    }
}
