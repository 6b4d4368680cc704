package cases.asyncbeforecommit;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

@Service
@RequiredArgsConstructor
public class NoOpenTransactionIsFine {
    private final JdbcTemplate jdbc;
    private final Welcomes welcomes;
    private final TransactionTemplate transactions;

    @Transactional(propagation = Propagation.NOT_SUPPORTED)
    public void suspended(String member) {
        welcomes.welcome(member);
    }

    @Transactional(propagation = Propagation.NEVER)
    public void never(String member, Executor pool) {
        pool.execute(() -> welcomes.preview(member));
    }

    public void afterTemplate(String member) {
        transactions.executeWithoutResult(status -> jdbc.update("insert into member(id) values (?)", member));
        welcomes.welcome(member);
    }

    @Transactional
    public CompletableFuture<String> nothingAsync(String member) {
        jdbc.execute("set constraints all deferred");
        return CompletableFuture.completedFuture(welcomes.preview(member));
    }
}
