package cases.asyncselfinvocation;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class CallThroughLocalAliasOfThis {
    public void signUp(String email) {
        CallThroughLocalAliasOfThis self = this;
        self.welcome(email); // expect: AsyncSelfInvocation
    }

    public void invite(String email) {
        ((CallThroughLocalAliasOfThis) this).welcome(email); // expect: AsyncSelfInvocation
    }

    @Async
    public void welcome(String email) {
        log.info("Welcome {}", email);
    }
}
