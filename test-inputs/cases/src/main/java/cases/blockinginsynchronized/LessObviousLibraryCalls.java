package cases.blockinginsynchronized;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import org.springframework.core.io.UrlResource;
import reactor.core.publisher.Flux;

public class LessObviousLibraryCalls {
    public synchronized List<String> drain(Flux<String> prices) {
        return prices.toStream().toList(); // expect: BlockingInSynchronized
    }

    public synchronized Stream<String> later(Flux<String> prices) {
        return prices.toStream();
    }

    public synchronized Object catalogue(DocumentBuilder parser, String uri) throws Exception {
        return parser.parse(uri); // expect: BlockingInSynchronized
    }

    public synchronized byte[] logo(UrlResource logo) throws IOException {
        return logo.getContentAsByteArray(); // expect: BlockingInSynchronized
    }

    public synchronized FileSystem archive(Path zip) throws IOException {
        return FileSystems.newFileSystem(zip); // expect: BlockingInSynchronized
    }

    public synchronized void stop(HttpServer server) {
        server.stop(5); // expect: BlockingInSynchronized
    }

    public synchronized void total(ForkJoinTask<?> left, ForkJoinTask<?> right) {
        ForkJoinTask.invokeAll(left, right); // expect: BlockingInSynchronized
    }
}
