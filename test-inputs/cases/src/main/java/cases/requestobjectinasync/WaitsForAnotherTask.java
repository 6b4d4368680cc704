package cases.requestobjectinasync;

import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import lombok.RequiredArgsConstructor;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@RequiredArgsConstructor
public class WaitsForAnotherTask {
    private final ExecutorService pool;

    @PostMapping("/contracts")
    public String upload(MultipartFile file) throws InterruptedException, ExecutionException {
        pool.submit(() -> file.getBytes()); // expect: RequestObjectInAsync
        Future<String> reference = pool.submit(() -> UUID.randomUUID().toString());
        return reference.get();
    }
}
