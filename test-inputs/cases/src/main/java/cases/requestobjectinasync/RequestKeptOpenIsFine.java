package cases.requestobjectinasync;

import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import lombok.RequiredArgsConstructor;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@RequiredArgsConstructor
public class RequestKeptOpenIsFine {
    private final ExecutorService pool;
    private final Imports imports;

    @GetMapping("/poll")
    public void startedAsync(HttpServletRequest request, HttpServletResponse response) {
        AsyncContext context = request.startAsync();
        pool.execute(() -> {
            response.setStatus(204);
            context.complete();
        });
    }

    @PostMapping("/size")
    public CompletableFuture<Long> futureReturned(MultipartFile file) {
        return CompletableFuture.supplyAsync(file::getSize, pool);
    }

    @PostMapping("/measured")
    public long asyncBeanJoined(MultipartFile file) {
        return imports.measure(file).join();
    }

    @PostMapping("/pair")
    public void allJoined(MultipartFile front, MultipartFile back) {
        CompletableFuture<Void> first = CompletableFuture.runAsync(() -> imports.validate(front), pool);
        CompletableFuture<Void> second = CompletableFuture.runAsync(() -> imports.validate(back), pool);
        CompletableFuture.allOf(first, second).join();
    }

    @PostMapping("/latched")
    public void latchAwaited(MultipartFile file) throws InterruptedException {
        CountDownLatch checked = new CountDownLatch(1);
        pool.execute(() -> {
            try {
                imports.validate(file);
            } finally {
                checked.countDown();
            }
        });
        checked.await();
    }
}
