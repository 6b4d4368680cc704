package cases.asyncselfinvocation;

import jakarta.annotation.PostConstruct;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

public class ClassLevelAsyncOnInterface {
    @Async
    public interface Thumbnails {
        void resize(String image);
    }

    @Slf4j
    @Service
    public static class Gallery implements Thumbnails {
        @PostConstruct
        void prepare() {
            resize("placeholder.png"); // expect: AsyncSelfInvocation
        }

        @Override
        public void resize(String image) {
            log.info("Resizing {}", image);
        }
    }
}
