package cases.unboundedqueue;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

public class SubclassWithImplicitConstructor {
    public ExecutorService eagerPool() {
        return new ThreadPoolExecutor(2, 2, 0, TimeUnit.SECONDS, new NewestFirst());
    }

    public BlockingQueue<Runnable> spare() {
        return new NewestFirst();
    }

    static class NewestFirst extends LinkedBlockingDeque<Runnable> { // expect: UnboundedQueue
        @Override
        public boolean offer(Runnable task) {
            return offerFirst(task);
        }
    }
}
