package cases.contextlostinasync;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.web.filter.OncePerRequestFilter;

public final class CurrentShop {
    private static final ThreadLocal<String> SHOP = new ThreadLocal<>();

    private CurrentShop() {
    }

    public static void set(String shop) {
        SHOP.set(shop);
    }

    public static String get() {
        return SHOP.get();
    }

    public static void clear() {
        SHOP.remove();
    }

    public static class Binding extends OncePerRequestFilter {
        @Override
        protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
                throws ServletException, IOException {
            set(request.getServerName());
            try {
                chain.doFilter(request, response);
            } finally {
                clear();
            }
        }
    }
}
