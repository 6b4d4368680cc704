package cases.blockingoneventloop;

import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.server.RouterFunction;
import org.springframework.web.reactive.function.server.RouterFunctions;
import org.springframework.web.reactive.function.server.ServerRequest;
import org.springframework.web.reactive.function.server.ServerResponse;
import org.springframework.web.server.WebFilter;
import reactor.core.publisher.Mono;

@RequiredArgsConstructor
public class WebFluxFunctionsBlock {
    private final JdbcTemplate jdbc;
    private final WebClient client;

    public WebFilter tenants() {
        return (exchange, chain) -> {
            client.get().retrieve().bodyToMono(String.class).block(); // expect: BlockingOnEventLoop
            return chain.filter(exchange);
        };
    }

    public RouterFunction<ServerResponse> routes() {
        return RouterFunctions.route()
                .GET("/count", request -> ServerResponse.ok().bodyValue(jdbc.update("delete from carts"))) // expect: BlockingOnEventLoop
                .GET("/list", this::list)
                .build();
    }

    private Mono<ServerResponse> list(ServerRequest request) {
        return ServerResponse.ok().bodyValue(jdbc.queryForList("select * from orders")); // expect: BlockingOnEventLoop
    }
}
