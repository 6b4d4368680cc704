package cases.asyncselfinvocation;

import java.util.List;
import java.util.function.BiConsumer;
import lombok.Setter;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class OtherInstanceOfSameClassIsFine {
    @Setter private OtherInstanceOfSameClassIsFine standby;

    public void failOver(String job) {
        this.standby.replicate(job);
    }

    public static void replicateAll(List<OtherInstanceOfSameClassIsFine> nodes, String job) {
        nodes.forEach(node -> node.replicate(job));
    }

    public static BiConsumer<OtherInstanceOfSameClassIsFine, String> replicator() {
        return OtherInstanceOfSameClassIsFine::replicate;
    }

    @Async
    public void replicate(String job) {
        log.info("Replicating {}", job);
    }
}
