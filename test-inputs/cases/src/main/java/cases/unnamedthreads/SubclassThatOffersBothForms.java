package cases.unnamedthreads;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;

public class SubclassThatOffersBothForms extends ScheduledThreadPoolExecutor {
    public SubclassThatOffersBothForms(int threads) {
        super(threads);
    }

    public SubclassThatOffersBothForms(int threads, ThreadFactory factory) {
        super(threads, factory);
    }

    public static ScheduledExecutorService named() {
        return new SubclassThatOffersBothForms(2, task -> new Thread(task, "reports"));
    }

    public static ScheduledExecutorService unnamed() {
        return new SubclassThatOffersBothForms(2); // expect: UnnamedThreads
    }
}
