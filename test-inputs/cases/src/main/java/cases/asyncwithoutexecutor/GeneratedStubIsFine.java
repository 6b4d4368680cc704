package cases.asyncwithoutexecutor;

import jakarta.annotation.Generated;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

@Generated("stub-compiler")
public class GeneratedStubIsFine {
    public static class Orders {
        public CompletableFuture<String> find(Supplier<String> call) {
            return CompletableFuture.supplyAsync(call);
        }
    }
}
