package cases.requestobjectinasync;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@Slf4j
@RestController
@RequiredArgsConstructor
public class CapturedByTasks {
    private final ExecutorService pool;
    private final ScheduledExecutorService timer;

    @GetMapping("/ping")
    public void response(HttpServletResponse response) {
        CompletableFuture.runAsync(() -> response.setStatus(204), pool); // expect: RequestObjectInAsync
    }

    @GetMapping("/visit")
    public void alias(HttpServletRequest request) {
        HttpServletRequest original = request;
        timer.schedule(() -> log.info(original.getHeader("User-Agent")), 5, TimeUnit.SECONDS); // expect: RequestObjectInAsync
    }

    @PostMapping("/scan")
    public void reference(MultipartFile file) {
        pool.submit(file::getBytes); // expect: RequestObjectInAsync
    }

    @PostMapping("/photos")
    public void inLoop(MultipartFile[] photos) {
        for (MultipartFile photo : photos) {
            pool.execute(() -> log.info("{} bytes", photo.getSize())); // expect: RequestObjectInAsync
        }
    }

    @PostMapping("/virus-check")
    public void taskObject(MultipartFile file) {
        pool.execute(new Check(file)); // expect: RequestObjectInAsync
    }

    record Check(MultipartFile file) implements Runnable {
        @Override
        public void run() {
            log.info("Checking {} bytes", file.getSize());
        }
    }
}
