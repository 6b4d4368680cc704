package cases.asyncselfinvocation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import lombok.extern.slf4j.Slf4j;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class MetaAnnotationTwoLevelsDeep {
    public void closeYear(int year) {
        archive(year); // expect: AsyncSelfInvocation
    }

    @NightlyJob
    public void archive(int year) {
        log.info("Archiving {}", year);
    }

    @Offloaded
    @Retention(RetentionPolicy.RUNTIME)
    public @interface NightlyJob {
    }
}
