package cases.samepoolwait;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class TaskCallsTheOverriddenMethodIsFine {
    static class Prices {
        long price() throws Exception {
            return 100;
        }
    }

    static class IsolatedPrices extends Prices {
        private final ExecutorService pool = Executors.newFixedThreadPool(2);

        @Override
        long price() throws Exception {
            return pool.submit(this::plainPrice).get();
        }

        private long plainPrice() throws Exception {
            return super.price();
        }
    }
}
