package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

public class CommonPoolInConstantOfOtherClass {
    public CompletableFuture<byte[]> render(Supplier<byte[]> report) {
        return CompletableFuture.supplyAsync(report, SharedPools.COMMON); // expect: AsyncWithoutExecutor
    }
}
