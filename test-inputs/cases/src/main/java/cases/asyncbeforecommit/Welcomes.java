package cases.asyncbeforecommit;

import org.springframework.scheduling.annotation.Async;

public interface Welcomes {
    @Async
    void welcome(String member);

    String preview(String member);
}
