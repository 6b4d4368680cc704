package cases.silentrejection;

import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ThreadPoolExecutor;

public class EmptyAnonymousHandler {
    public void configure(ThreadPoolExecutor shipments) {
        shipments.setRejectedExecutionHandler(new RejectedExecutionHandler() { // expect-one: SilentRejection
            @Override
            public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) { // expect-one: SilentRejection
            }
        });
    }
}
