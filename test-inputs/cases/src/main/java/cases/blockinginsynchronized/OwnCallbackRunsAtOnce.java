package cases.blockinginsynchronized;

import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class OwnCallbackRunsAtOnce {
    private final JdbcTemplate jdbc;
    private long nextNumber;

    public synchronized void reserveBlock() {
        nextNumber = timed(() -> {
            return jdbc.queryForObject("select nextval('invoice_block')", Long.class); // expect: BlockingInSynchronized
        });
    }

    private static <T> T timed(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        System.out.println(System.nanoTime() - start);
        return result;
    }
}
