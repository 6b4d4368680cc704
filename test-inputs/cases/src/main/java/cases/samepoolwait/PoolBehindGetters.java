package cases.samepoolwait;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.springframework.stereotype.Component;
import org.springframework.stereotype.Service;

public class PoolBehindGetters {
    @Component
    static class Workers {
        private final ExecutorService pool = Executors.newFixedThreadPool(4);
        private final ExecutorService spare = Executors.newFixedThreadPool(4);

        ExecutorService pool() {
            return pool;
        }

        ExecutorService spare() {
            return spare;
        }
    }

    @Service
    static class Pricing {
        private final Workers workers;

        Pricing(Workers workers) {
            this.workers = workers;
        }

        int price(Callable<Integer> quote) throws Exception {
            return workers.pool().submit(quote).get(); // expect: SamePoolWait
        }

        int tax(Callable<Integer> quote) throws Exception {
            return workers.spare().submit(quote).get();
        }
    }

    @Service
    static class Baskets {
        private final Workers workers;
        private final Pricing pricing;

        Baskets(Workers workers, Pricing pricing) {
            this.workers = workers;
            this.pricing = pricing;
        }

        public Future<Integer> total(Callable<Integer> quote) {
            return workers.pool().submit(() -> pricing.price(quote) + pricing.tax(quote));
        }
    }

    static class Context {
        private final ExecutorService steps = Executors.newFixedThreadPool(2);

        ExecutorService executor() {
            return steps;
        }
    }

    static Future<Integer> start(Context context, Callable<Integer> step) {
        return context.executor().submit(() -> finish(context, step));
    }

    private static int finish(Context context, Callable<Integer> step) throws Exception {
        return context.executor().submit(step).get(); // expect: SamePoolWait
    }

    static Future<Integer> startJob(Context context) {
        return context.executor().submit(new Job(context));
    }

    static class Job implements Callable<Integer> {
        private final Context context;

        Job(Context context) {
            this.context = context;
        }

        @Override
        public Integer call() throws Exception {
            return context.executor().submit(() -> 1).get(); // expect: SamePoolWait
        }
    }
}
