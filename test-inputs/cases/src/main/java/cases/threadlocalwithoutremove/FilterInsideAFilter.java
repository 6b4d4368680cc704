package cases.threadlocalwithoutremove;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import java.io.IOException;

public class FilterInsideAFilter {
    static final class Market {
        private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();

        static String get() {
            return CURRENT.get();
        }

        static void set(String market) {
            CURRENT.set(market);
        }

        static void clear() {
            CURRENT.remove();
        }
    }

    public static final class FromRequest implements Filter {
        @Override
        public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
                throws IOException, ServletException {
            Market.set(request.getParameter("market"));
            try {
                chain.doFilter(request, response);
            } finally {
                Market.clear();
            }
        }
    }

    public static final class Fallback implements Filter {
        @Override
        public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
                throws IOException, ServletException {
            if (Market.get() == null) {
                Market.set(request.getServerName());
            }
            chain.doFilter(request, response);
        }
    }

    public static final class OnItsOwn implements Filter {
        @Override
        public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
                throws IOException, ServletException {
            Market.set(request.getServerName()); // expect: ThreadLocalWithoutRemove
            chain.doFilter(request, response);
        }
    }
}
