package cases.blockingoneventloop;

import jakarta.servlet.http.HttpServletRequest;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;

@RestController
@RequiredArgsConstructor
public class ServletControllerIsFine {
    private final JdbcTemplate jdbc;
    private final WebClient client;

    @GetMapping("/name")
    public String name() {
        return client.get().retrieve().bodyToMono(String.class).block();
    }

    @GetMapping("/rows")
    public Flux<String> rows(HttpServletRequest request) {
        return Flux.fromIterable(jdbc.queryForList("select name from names", String.class));
    }
}
