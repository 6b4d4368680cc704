package cases.threadlocalwithoutremove;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.async.DeferredResult;
import org.springframework.web.servlet.AsyncHandlerInterceptor;

public class SpanOutlivesAsyncRequest implements AsyncHandlerInterceptor {
    private static final ThreadLocal<String> SPAN = new ThreadLocal<>();

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        SPAN.set(request.getRequestURI()); // expect: ThreadLocalWithoutRemove
        return true;
    }

    @Override
    public void afterConcurrentHandlingStarted(HttpServletRequest request, HttpServletResponse response, Object handler) {
        request.setAttribute("async", true);
    }

    @Override
    public void afterCompletion(HttpServletRequest request, HttpServletResponse response, Object handler, Exception failure) {
        SPAN.remove();
    }

    @RestController
    public static class Reports {
        @GetMapping("/report")
        public DeferredResult<String> report() {
            return new DeferredResult<>();
        }
    }
}
