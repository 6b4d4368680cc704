package cases.requestobjectinasync;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@Slf4j
@RestController
@RequiredArgsConstructor
public class CopiesLeavingTheRequestAreFine {
    private final Executor pool;
    private final Imports imports;

    @PostMapping("/copied")
    public void transferred(MultipartFile file) throws IOException {
        Path copy = Files.createTempFile("import", ".csv");
        file.transferTo(copy);
        imports.load(copy);
    }

    @GetMapping("/seen")
    public void readAsArgument(HttpServletRequest request) {
        pool.execute(visit(request.getRemoteAddr()));
    }

    @PostMapping("/checked")
    public void sameThread(List<MultipartFile> files) {
        files.forEach(file -> imports.validate(file));
    }

    private Runnable visit(String address) {
        return () -> log.info("Visit from {}", address);
    }
}
