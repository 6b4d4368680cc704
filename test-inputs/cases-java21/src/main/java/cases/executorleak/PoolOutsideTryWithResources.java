package cases.executorleak;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;

public class PoolOutsideTryWithResources {
    public void convert(Path source, Consumer<String> converter) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(4); // expect: ExecutorLeak
        try (Stream<String> lines = Files.lines(source)) {
            lines.forEach(line -> pool.execute(() -> converter.accept(line)));
        }
    }
}
