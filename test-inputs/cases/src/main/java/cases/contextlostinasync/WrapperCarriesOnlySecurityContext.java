package cases.contextlostinasync;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import lombok.extern.slf4j.Slf4j;
import org.springframework.security.concurrent.DelegatingSecurityContextExecutor;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.context.request.RequestContextHolder;

@Slf4j
public class WrapperCarriesOnlySecurityContext {
    private final Executor pool = new DelegatingSecurityContextExecutor(Executors.newFixedThreadPool(2));

    public void audit() {
        pool.execute(() -> {
            log.info("User {}", SecurityContextHolder.getContext().getAuthentication());
            log.info("Session {}", RequestContextHolder.currentRequestAttributes().getSessionId()); // expect: ContextLostInAsync
        });
    }
}
