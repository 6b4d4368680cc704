package cases.blockinginsynchronized;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class BlockingInCatchAndFinally {
    private final JdbcTemplate jdbc;
    private final Map<String, Long> balances = new HashMap<>();

    public synchronized void credit(String account, String cents, Path marker) throws IOException {
        try {
            balances.merge(account, Long.parseLong(cents), Long::sum);
        } catch (NumberFormatException e) {
            jdbc.update("insert into rejected(account) values (?)", account); // expect: BlockingInSynchronized
        } finally {
            Files.writeString(marker, account); // expect: BlockingInSynchronized
        }
    }
}
