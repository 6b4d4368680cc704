package cases.asyncbeforecommit;

import lombok.RequiredArgsConstructor;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.event.TransactionalEventListener;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

@Service
@RequiredArgsConstructor
public class DeferredUntilCommitIsFine {
    private final JdbcTemplate jdbc;
    private final Welcomes welcomes;
    private final ApplicationEventPublisher events;

    @Transactional
    public void byHelper(String member) {
        jdbc.update("insert into member(id) values (?)", member);
        afterCommit(() -> welcomes.welcome(member));
    }

    @Transactional
    public void byCompletion(String member) {
        jdbc.update("insert into member(id) values (?)", member);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                if (status == STATUS_COMMITTED) {
                    welcomes.welcome(member);
                }
            }
        });
    }

    @Transactional
    public void byEvent(String member) {
        jdbc.update("insert into member(id) values (?)", member);
        events.publishEvent(new Enrolled(member));
    }

    @TransactionalEventListener
    public void onEnrolled(Enrolled event) {
        welcomes.welcome(event.member());
    }

    private static void afterCommit(Runnable action) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                action.run();
            }
        });
    }

    public record Enrolled(String member) {
    }
}
