package cases.ignoredasyncfailure;

import com.google.common.util.concurrent.ListeningExecutorService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

@RequiredArgsConstructor
public class SubmittedAndDropped {
    private final ThreadPoolTaskExecutor springPool;
    private final ListeningExecutorService guavaPool;
    private final JdbcTemplate jdbc;

    public void inLoop(List<String> accounts) {
        for (String account : accounts) {
            springPool.submit(() -> jdbc.update("update account set dormant = true where id = ?", account)); // expect: IgnoredAsyncFailure
        }
    }

    public void byReference() {
        guavaPool.submit(this::purge); // expect: IgnoredAsyncFailure
    }

    public void catchesOnlyChecked(Path file) {
        springPool.submit(() -> { // expect: IgnoredAsyncFailure
            try {
                jdbc.update("insert into document values (?)", Files.readString(file));
            } catch (IOException e) {
                e.printStackTrace();
            }
        });
    }

    private void purge() {
        jdbc.update("delete from nonce");
    }
}
