package cases.blockingincommonpool;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;

public class SearchReadsFilesOnCommonPool {
    private static final ForkJoinPool WORKERS = ForkJoinPool.commonPool();

    public List<Future<String>> read(List<Path> indexes) {
        List<Future<String>> texts = new ArrayList<>();
        for (Path index : indexes) {
            texts.add(WORKERS.submit(() -> Files.readString(index))); // expect: BlockingInCommonPool
        }
        return texts;
    }
}
