package cases.threadlocalwithoutremove;

import java.util.concurrent.Executor;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextHolder;

public class SecurityContextInPooledTask {
    public void runAs(SecurityContext caller, Runnable report, Executor pool) {
        pool.execute(() -> {
            SecurityContextHolder.setContext(caller); // expect: ThreadLocalWithoutRemove
            report.run();
        });
    }
}
