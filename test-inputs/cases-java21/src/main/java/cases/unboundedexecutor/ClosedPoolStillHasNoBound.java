package cases.unboundedexecutor;

import java.util.List;
import java.util.concurrent.Executors;

public class ClosedPoolStillHasNoBound {
    public void convert(List<Runnable> pages) {
        try (var pool = Executors.newFixedThreadPool(4, Thread.ofPlatform().factory())) { // expect: UnboundedExecutor
            pages.forEach(pool::execute);
        }
    }
}
