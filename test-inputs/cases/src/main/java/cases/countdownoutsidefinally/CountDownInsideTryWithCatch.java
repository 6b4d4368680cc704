package cases.countdownoutsidefinally;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class CountDownInsideTryWithCatch {
    public void download(Path file, URL source, CountDownLatch done, Executor pool) {
        pool.execute(() -> {
            try (InputStream in = source.openStream()) {
                Files.copy(in, file);
                done.countDown(); // expect: CountDownOutsideFinally
            } catch (IOException e) {
                log.error("Download failed", e);
            }
        });
    }

    public void parse(Path file, CountDownLatch done, Executor pool) {
        pool.execute(() -> {
            try {
                log.info("Total {}", Long.parseLong(Files.readString(file)));
            } catch (IOException e) {
                log.error("Unreadable", e);
            }
            done.countDown(); // expect: CountDownOutsideFinally
        });
    }
}
