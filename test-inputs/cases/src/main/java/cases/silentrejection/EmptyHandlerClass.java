package cases.silentrejection;

import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ThreadPoolExecutor;
import lombok.NoArgsConstructor;

@NoArgsConstructor
public class EmptyHandlerClass implements RejectedExecutionHandler { // expect-one: SilentRejection
    @Override
    public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) { // expect-one: SilentRejection
    }
}
