package cases.asyncselfinvocation;

import java.util.List;
import lombok.extern.slf4j.Slf4j;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class CallsInSwitchCatchAndFinally {
    public void settle(int status, Runnable capture) {
        try {
            switch (status) {
                case 200 -> capture.run();
                case 402 -> report("declined"); // expect: AsyncSelfInvocation
                default -> log.debug("Status {}", status);
            }
        } catch (RuntimeException e) {
            report("failed"); // expect: AsyncSelfInvocation
        } finally {
            report("closed", "final"); // expect: AsyncSelfInvocation
        }
    }

    @Offloaded
    public void report(String... outcomes) {
        log.info("Outcome {}", List.of(outcomes));
    }
}
