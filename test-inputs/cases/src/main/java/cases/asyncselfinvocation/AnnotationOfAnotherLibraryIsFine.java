package cases.asyncselfinvocation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import lombok.extern.slf4j.Slf4j;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class AnnotationOfAnotherLibraryIsFine {
    public void paid(String invoice) {
        acknowledge(invoice);
    }

    @Async
    public void acknowledge(String invoice) {
        log.info("Acknowledged {}", invoice);
    }

    @Retention(RetentionPolicy.SOURCE)
    @interface Async {
    }
}
