package cases.requestobjectinasync;

import jakarta.servlet.ServletRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.web.multipart.MultipartFile;

@Slf4j
@Service
public class Imports {
    @Async
    public void load(MultipartFile file) {
        log.info("Loading {} bytes", file.getSize());
    }

    @Async
    public void load(Path copy) {
        log.info("Loading {}", copy);
    }

    @Async
    public void loadAll(List<MultipartFile> files) {
        files.forEach(file -> log.info("Loading {} bytes", file.getSize()));
    }

    @Async
    public void audit(ServletRequest request) {
        log.info("Called from {}", request.getRemoteAddr());
    }

    @Async
    public CompletableFuture<Long> measure(MultipartFile file) {
        return CompletableFuture.completedFuture(file.getSize());
    }

    public void validate(MultipartFile file) {
        if (file.isEmpty()) {
            throw new IllegalArgumentException("The file is empty");
        }
    }
}
