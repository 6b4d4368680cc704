package cases.asyncselfinvocation;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Async
@Slf4j
@Service
public class OuterAsyncDoesNotCoverNestedClassIsFine {
    public void print(String text) {
        log.info(new Banner().framed(text));
    }

    public static class Banner {
        public String framed(String text) {
            return border() + text + border();
        }

        public String border() {
            return "***";
        }
    }
}
