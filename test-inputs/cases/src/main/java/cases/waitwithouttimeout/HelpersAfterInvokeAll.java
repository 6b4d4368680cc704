package cases.waitwithouttimeout;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

public class HelpersAfterInvokeAll {
    public int total(ExecutorService pool, List<Callable<Integer>> parts) throws Exception {
        return sum(pool.invokeAll(parts, 5, TimeUnit.SECONDS));
    }

    static int sum(List<Future<Integer>> finished) throws Exception {
        int sum = 0;
        for (Future<Integer> each : finished) {
            sum += valueOf(each);
        }
        return sum;
    }

    private static int valueOf(Future<Integer> finished) throws Exception {
        return finished.get();
    }

    public int mixed(ExecutorService pool, List<Callable<Integer>> parts) throws Exception {
        return await(pool.invokeAll(parts, 5, TimeUnit.SECONDS).get(0)) + await(pool.submit(parts.get(0)));
    }

    private static int await(Future<Integer> part) throws Exception {
        return part.get(); // expect: WaitWithoutTimeout
    }
}
