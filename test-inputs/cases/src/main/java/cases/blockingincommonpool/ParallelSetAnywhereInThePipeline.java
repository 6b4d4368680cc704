package cases.blockingincommonpool;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class ParallelSetAnywhereInThePipeline {
    private final JdbcTemplate jdbc;

    public List<Integer> levels(List<String> skus) {
        return skus.stream()
                .map(this::level) // expect: BlockingInCommonPool
                .parallel()
                .toList();
    }

    public void archive(int shards) {
        IntStream.range(0, shards).parallel().forEach(shard -> {
            jdbc.update("delete from event where shard = ?", shard); // expect: BlockingInCommonPool
        });
    }

    public boolean anyEmpty(Set<String> skus) {
        Stream<String> all = skus.parallelStream();
        return all.anyMatch(sku -> level(sku) == 0); // expect: BlockingInCommonPool
    }

    private int level(String sku) {
        return jdbc.queryForObject("select free from stock where sku = ?", Integer.class, sku);
    }
}
