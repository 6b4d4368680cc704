package cases.samepoolwait;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;

/** The task comes back to this method, but with another tenant, which has its own pool. */
public class PoolOfAnotherRequestIsFine {
    public interface Tenant {
        Executor pool();

        List<Tenant> children();
    }

    public void notifyTree(Tenant tenant) throws InterruptedException {
        CountDownLatch done = new CountDownLatch(tenant.children().size());
        for (Tenant child : tenant.children()) {
            tenant.pool().execute(() -> {
                try {
                    notifyTree(child);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                } finally {
                    done.countDown();
                }
            });
        }
        done.await();
    }
}
