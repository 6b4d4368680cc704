package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

public class InheritedDefaultExecutorIsFine {
    public CompletableFuture<Void> notifyPayer(RefundFuture refund, Runnable mail) {
        return refund.thenRunAsync(mail);
    }

    public <F extends PaymentFuture<Long>> CompletableFuture<String> format(F payment) {
        return payment.thenApplyAsync(String::valueOf);
    }

    public static class RefundFuture extends PaymentFuture<Long> {
        public RefundFuture(Executor pool) {
            super(pool);
        }

        public CompletableFuture<Void> book(Consumer<Long> ledger) {
            return thenAcceptAsync(ledger);
        }
    }
}
