package cases.asyncbeforecommit;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

@Service
@RequiredArgsConstructor
public class SubmissionsInsideTransactions {
    private final JdbcTemplate jdbc;
    private final ThreadPoolTaskExecutor pool;
    private final Consumer<String> indexer;

    @Transactional
    public void future(String sku) {
        insert(sku);
        CompletableFuture.runAsync(() -> indexer.accept(sku), pool); // expect: AsyncBeforeCommit
    }

    @jakarta.transaction.Transactional
    public void perItem(List<String> skus) {
        skus.forEach(sku -> {
            insert(sku);
            pool.submit(() -> indexer.accept(sku)); // expect: AsyncBeforeCommit
        });
    }

    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public void inFinally(String sku) {
        try {
            insert(sku);
        } finally {
            pool.execute(() -> indexer.accept(sku)); // expect: AsyncBeforeCommit
        }
    }

    @Transactional
    public void beforeCommitHook(String sku) {
        insert(sku);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void beforeCommit(boolean readOnly) {
                pool.execute(() -> indexer.accept(sku)); // expect: AsyncBeforeCommit
            }
        });
    }

    private void insert(String sku) {
        jdbc.update("insert into product(sku) values (?)", sku);
    }
}
