package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;

public class RecursiveRetryOnCommonPool {
    public CompletionStage<String> send(Supplier<CompletionStage<String>> call, int attemptsLeft) {
        if (attemptsLeft == 0) {
            return call.get();
        }
        return call.get()
                .exceptionallyComposeAsync(failure -> send(call, attemptsLeft - 1)); // expect: AsyncWithoutExecutor
    }
}
