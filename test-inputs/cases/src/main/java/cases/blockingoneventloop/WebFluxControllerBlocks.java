package cases.blockingoneventloop;

import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@RestController
@RequiredArgsConstructor
public class WebFluxControllerBlocks {
    private final Orders orders;
    private final JdbcTemplate jdbc;

    @GetMapping("/eager")
    public Mono<String> eager() {
        return orders.eager(); // expect: BlockingOnEventLoop
    }

    @GetMapping("/lazy")
    public Mono<String> lazy() {
        return orders.lazy().map(String::trim);
    }

    @GetMapping("/rows")
    public Flux<Integer> rows() {
        return Flux.range(1, 10).flatMap(id -> Mono.fromCallable(() -> jdbc.update("delete from carts where id = ?", id))); // expect: BlockingOnEventLoop
    }

    @GetMapping("/late")
    public Flux<Integer> late() {
        return Flux.range(1, 10)
                .map(id -> jdbc.update("delete from carts where id = ?", id)) // expect: BlockingOnEventLoop
                .publishOn(Schedulers.boundedElastic());
    }

    @RequiredArgsConstructor
    public static class Orders {
        private final JdbcTemplate jdbc;

        Mono<String> eager() {
            return Mono.just(newest());
        }

        Mono<String> lazy() {
            return Mono.fromCallable(this::newest); // expect: BlockingOnEventLoop
        }

        private String newest() {
            return jdbc.queryForObject("select max(id) from orders", String.class);
        }
    }
}
