package cases.asyncselfinvocation;

import java.util.ArrayList;
import java.util.List;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class InnerMethodShadowsAsyncMethodIsFine {
    @Async
    public void flush() {
        log.info("Flushing all carts");
    }

    public class Cart {
        private final List<String> lines = new ArrayList<>();

        public void checkOut() {
            flush();
            this.flush();
        }

        void flush() {
            lines.clear();
        }
    }
}
