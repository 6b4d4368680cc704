package cases.unlimitedfanout;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequiredArgsConstructor
public class EachRequestLeavesATask {
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final JdbcTemplate jdbc;

    @PostMapping("/purge")
    public void purge(long id) {
        threads.execute(() -> jdbc.update("delete from entities where parent = ?", id)); // note: UnlimitedFanOut
    }
}
