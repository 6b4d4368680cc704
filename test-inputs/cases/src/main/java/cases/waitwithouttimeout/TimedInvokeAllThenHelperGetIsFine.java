package cases.waitwithouttimeout;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

public class TimedInvokeAllThenHelperGetIsFine {
    public static <T, R> List<R> mapAll(ForkJoinPool pool, List<T> inputs, Function<T, R> step) throws InterruptedException {
        return pool.invokeAll(inputs.stream().map(input -> task(step, input)).toList(), 20, TimeUnit.SECONDS)
                .stream()
                .map(TimedInvokeAllThenHelperGetIsFine::valueOf)
                .toList();
    }

    private static <T, R> Callable<R> task(Function<T, R> step, T input) {
        return () -> step.apply(input);
    }

    private static <R> R valueOf(Future<R> finished) {
        try {
            return finished.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        }
    }
}
