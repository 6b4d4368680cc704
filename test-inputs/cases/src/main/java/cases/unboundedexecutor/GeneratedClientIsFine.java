package cases.unboundedexecutor;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.annotation.processing.Generated;

@Generated("openapi-generator")
public class GeneratedClientIsFine {
    private final ExecutorService callbacks = Executors.newCachedThreadPool();

    public void enqueue(Runnable callback) {
        callbacks.execute(callback);
    }
}
