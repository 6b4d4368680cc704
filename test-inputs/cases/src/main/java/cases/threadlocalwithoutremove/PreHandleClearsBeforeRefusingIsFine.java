package cases.threadlocalwithoutremove;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

public class PreHandleClearsBeforeRefusingIsFine extends ClearingInterceptor {
    private volatile boolean maintenance;

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        ActorHolder.bind(request.getRemoteUser());
        if (maintenance) {
            ActorHolder.reset();
            return false;
        }
        return true;
    }
}
