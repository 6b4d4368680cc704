package cases.asyncbeforecommit;

import java.util.concurrent.Executor;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

@Service
public class HelperCalledOnlyWithoutATransaction {
    private Executor pool;

    @Transactional
    public void place(Runnable shipping) {
        if (TransactionSynchronizationManager.isActualTransactionActive()) {
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void afterCommit() {
                    dispatch(shipping);
                }
            });
        } else {
            dispatch(shipping);
        }
    }

    @Transactional
    public void placeAtOnce(Runnable shipping) {
        if (TransactionSynchronizationManager.isActualTransactionActive()) {
            dispatch(shipping); // note: AsyncBeforeCommit
        }
    }

    private void dispatch(Runnable shipping) {
        pool.execute(shipping);
    }
}
