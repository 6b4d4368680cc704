package cases.threadlocalwithoutremove;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import lombok.extern.slf4j.Slf4j;

@Slf4j
public class OverrideDropsInheritedCleanUp extends ClearingInterceptor {
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        ActorHolder.bind(request.getRemoteUser()); // expect: ThreadLocalWithoutRemove
        return true;
    }

    @Override
    public void afterCompletion(HttpServletRequest request, HttpServletResponse response, Object handler,
            Exception failure) {
        log.info("Answered with {}", response.getStatus());
    }
}
