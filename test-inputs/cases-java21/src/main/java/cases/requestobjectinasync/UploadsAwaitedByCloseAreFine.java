package cases.requestobjectinasync;

import java.util.List;
import java.util.concurrent.Executors;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
public class UploadsAwaitedByCloseAreFine {
    @PostMapping("/albums")
    public void scan(List<MultipartFile> photos) {
        try (var virtual = Executors.newVirtualThreadPerTaskExecutor()) {
            for (MultipartFile photo : photos) {
                virtual.execute(() -> System.out.println(photo.getSize()));
            }
        }
    }
}
