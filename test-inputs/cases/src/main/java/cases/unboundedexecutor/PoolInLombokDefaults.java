package cases.unboundedexecutor;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lombok.Builder;
import lombok.Getter;

@Builder
@Getter
public class PoolInLombokDefaults {
    @Builder.Default private final ExecutorService uploads = Executors.newCachedThreadPool(); // expect: UnboundedExecutor
    private final String bucket;

    public static class Previews {
        @Getter(lazy = true) private final ExecutorService renderers = Executors.newFixedThreadPool(2); // expect: UnboundedExecutor
    }
}
