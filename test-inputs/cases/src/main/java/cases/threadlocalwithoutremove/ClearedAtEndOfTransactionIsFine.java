package cases.threadlocalwithoutremove;

import jakarta.annotation.PostConstruct;
import org.slf4j.MDC;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

public class ClearedAtEndOfTransactionIsFine {
    private static final ThreadLocal<String> REVISION = new ThreadLocal<>();

    public void enlist(String revision) {
        REVISION.set(revision);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
                REVISION.remove();
            }
        });
    }

    @PostConstruct
    void labelStartUpLog() {
        MDC.put("node", "eu-1");
    }
}
