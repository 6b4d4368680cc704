package cases.requestobjectinasync;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@RequiredArgsConstructor
public class PassedToAsyncBean {
    private final Imports imports;

    @PostMapping("/imports")
    public void one(MultipartFile file, HttpServletRequest request) {
        imports.validate(file);
        imports.load(file); // expect: RequestObjectInAsync
        imports.audit(request); // expect: RequestObjectInAsync
    }

    @PostMapping("/imports/batch")
    public void many(List<MultipartFile> files) {
        imports.loadAll(files); // expect: RequestObjectInAsync
    }

    @PostMapping("/imports/measure")
    public void notAwaited(MultipartFile file) {
        imports.measure(file); // expect: RequestObjectInAsync
    }
}
