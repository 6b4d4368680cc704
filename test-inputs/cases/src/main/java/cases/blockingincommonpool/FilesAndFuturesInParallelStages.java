package cases.blockingincommonpool;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import lombok.SneakyThrows;
import lombok.experimental.UtilityClass;

public class FilesAndFuturesInParallelStages {
    public long characters(Iterable<Path> files) {
        return StreamSupport.stream(files.spliterator(), true)
                .map(Documents::read) // expect: BlockingInCommonPool
                .mapToLong(String::length)
                .sum();
    }

    public List<String> replies(List<CompletableFuture<String>> calls) {
        return calls.parallelStream().map(CompletableFuture::join).toList(); // expect: BlockingInCommonPool
    }

    public Map<Path, String> index(List<Path> files) {
        return files.parallelStream()
                .collect(Collectors.toConcurrentMap(
                file -> file,
                file -> Documents.read(file))); // expect: BlockingInCommonPool
    }

    @UtilityClass
    static class Documents {
        @SneakyThrows
        static String read(Path file) {
            return Files.readString(file);
        }
    }
}
