package cases.threadlocalwithoutremove;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.Function;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

public class SecurityFilterSetsContextIsFine extends OncePerRequestFilter {
    private final Function<String, Authentication> tokens;

    public SecurityFilterSetsContextIsFine(Function<String, Authentication> tokens) {
        this.tokens = tokens;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        SecurityContext context = SecurityContextHolder.createEmptyContext();
        context.setAuthentication(tokens.apply(request.getHeader("Authorization")));
        SecurityContextHolder.setContext(context);
        chain.doFilter(request, response);
    }
}
