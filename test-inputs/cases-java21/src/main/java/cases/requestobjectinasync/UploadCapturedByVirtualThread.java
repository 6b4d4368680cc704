package cases.requestobjectinasync;

import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
public class UploadCapturedByVirtualThread {
    @PostMapping("/scans")
    public void scan(MultipartFile file) {
        Thread.startVirtualThread(() -> System.out.println(file.getSize())); // expect: RequestObjectInAsync
    }
}
