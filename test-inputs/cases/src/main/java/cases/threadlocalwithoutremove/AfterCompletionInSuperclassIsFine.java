package cases.threadlocalwithoutremove;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

public class AfterCompletionInSuperclassIsFine extends ClearingInterceptor {
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        String user = request.getRemoteUser();
        if (user == null) {
            response.setStatus(401);
            return false;
        }
        ActorHolder.bind(user);
        return true;
    }
}
