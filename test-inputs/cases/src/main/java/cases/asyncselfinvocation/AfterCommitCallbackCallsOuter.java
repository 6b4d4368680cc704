package cases.asyncselfinvocation;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

@Slf4j
@Service
public class AfterCommitCallbackCallsOuter {
    @Transactional
    public void register(String member) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                printCard(member); // expect: AsyncSelfInvocation
            }
        });
    }

    @Async
    public void printCard(String member) {
        log.info("Printing card of {}", member);
    }
}
