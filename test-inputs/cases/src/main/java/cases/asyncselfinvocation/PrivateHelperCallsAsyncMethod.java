package cases.asyncselfinvocation;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Slf4j
@Service
public class PrivateHelperCallsAsyncMethod {
    @Transactional
    public void approve(String claim) {
        finish(claim);
    }

    private void finish(String claim) {
        payOut(claim); // expect: AsyncSelfInvocation
    }

    @Async
    protected void payOut(String claim) {
        log.info("Paying {}", claim);
    }
}
