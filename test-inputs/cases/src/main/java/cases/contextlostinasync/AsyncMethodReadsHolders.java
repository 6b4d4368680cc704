package cases.contextlostinasync;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.stereotype.Service;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

@Slf4j
@Service
public class AsyncMethodReadsHolders {
    @Async
    public void audit(String action) {
        Authentication user = SecurityContextHolder.getContext().getAuthentication(); // expect: ContextLostInAsync
        log.info("{} by {}", action, user.getName());
    }

    @Async
    public void track(String page) {
        var attributes = (ServletRequestAttributes) RequestContextHolder.getRequestAttributes(); // expect: ContextLostInAsync
        log.info("{} from {}", page, attributes.getRequest().getRemoteAddr());
    }
}
