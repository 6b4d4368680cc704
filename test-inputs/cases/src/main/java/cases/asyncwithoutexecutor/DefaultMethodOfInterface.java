package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;

public interface DefaultMethodOfInterface {
    String geocode(String address);

    default CompletableFuture<String> geocodeAsync(String address) {
        return CompletableFuture.supplyAsync(() -> geocode(address)); // expect: AsyncWithoutExecutor
    }

    default CompletableFuture<String> headOffice() {
        return geocodeAsync("1 Market Square");
    }
}
