package cases.asyncselfinvocation;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

@Slf4j
@Service
@RequiredArgsConstructor
public class ExecuteThatIsNoExecutor {
    private final TransactionTemplate transactions;

    public void reprice(String sku) {
        transactions.execute(status -> recalculate(sku)); // expect: AsyncSelfInvocation
    }

    public void repriceIfKnown(Optional<String> sku) {
        sku.ifPresent(this::recalculate); // expect: AsyncSelfInvocation
    }

    @Async
    public Future<Long> recalculate(String sku) {
        return CompletableFuture.completedFuture(100L * sku.length());
    }
}
