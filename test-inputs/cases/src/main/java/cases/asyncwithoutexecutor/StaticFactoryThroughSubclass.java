package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

public class StaticFactoryThroughSubclass {
    public CompletableFuture<Long> authorise(Supplier<Long> bank) {
        return PaymentFuture.supplyAsync(bank); // expect: AsyncWithoutExecutor
    }
}
