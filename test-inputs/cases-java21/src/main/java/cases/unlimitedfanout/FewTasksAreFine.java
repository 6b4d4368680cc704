package cases.unlimitedfanout;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class FewTasksAreFine {
    private enum Region { NORTH, SOUTH }

    private static final List<String> TABLES = List.of("carts", "orders", "visits");

    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final JdbcTemplate jdbc;
    private final int workers;

    public void two() {
        threads.execute(() -> clear("carts"));
        threads.execute(() -> clear("orders"));
    }

    public void fixed() {
        for (int i = 0; i < 4; i++) {
            int shard = i;
            threads.execute(() -> clear(shard));
        }
    }

    public void configured() {
        for (int i = 0; i < workers; i++) {
            threads.execute(() -> clear("carts"));
        }
    }

    public void listed() {
        for (String table : TABLES) {
            threads.execute(() -> clear(table));
        }
        TABLES.stream().map(String::trim).forEach(table -> threads.execute(() -> clear(table)));
        IntStream.range(0, 8).forEach(shard -> threads.execute(() -> clear(shard)));
    }

    public void constants() {
        for (Region region : Region.values()) {
            threads.execute(() -> clear(region));
        }
    }

    public void inTurn(List<String> tables) throws InterruptedException, ExecutionException {
        for (String table : tables) {
            threads.submit(() -> clear(table)).get();
        }
    }

    public void inBatches(List<String> tables) {
        for (List<String> batch : Lists.partition(tables, 20)) {
            try (var scope = Executors.newVirtualThreadPerTaskExecutor()) {
                batch.forEach(table -> scope.execute(() -> clear(table)));
            }
        }
    }

    private int clear(Object what) {
        return jdbc.update("call clear(?)", what);
    }
}
