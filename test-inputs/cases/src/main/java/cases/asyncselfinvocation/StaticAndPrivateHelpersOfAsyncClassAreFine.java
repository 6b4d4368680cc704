package cases.asyncselfinvocation;

import java.util.List;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Async
@Slf4j
@Service
public class StaticAndPrivateHelpersOfAsyncClassAreFine {
    public void announce(List<String> names) {
        names.stream().map(StaticAndPrivateHelpersOfAsyncClassAreFine::greeting).forEach(this::post);
    }

    static String greeting(String name) {
        return "Hello " + name;
    }

    private void post(String text) {
        log.info(text);
    }
}
