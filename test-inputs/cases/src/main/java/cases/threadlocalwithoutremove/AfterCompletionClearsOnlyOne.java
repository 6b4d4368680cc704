package cases.threadlocalwithoutremove;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.servlet.HandlerInterceptor;

public class AfterCompletionClearsOnlyOne implements HandlerInterceptor {
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        String user = request.getRemoteUser();
        String tenant = request.getServerName();
        ActorHolder.bind(user); // note: ThreadLocalWithoutRemove
        TenantContext.set(tenant);
        return true;
    }

    @Override
    public void afterCompletion(HttpServletRequest request, HttpServletResponse response, Object handler,
            Exception failure) {
        TenantContext.clear();
    }
}
