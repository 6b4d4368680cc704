package cases.blockingoneventloop;

import java.time.Duration;
import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

@RestController
@RequiredArgsConstructor
public class ReactorWorkOffTheLoopIsFine {
    private final JdbcTemplate jdbc;
    private final WebClient client;
    private final Scheduler database;

    @GetMapping("/wrapped")
    public Mono<Integer> wrapped() {
        return Mono.fromCallable(() -> store("a")).map(count -> store("b")).subscribeOn(Schedulers.boundedElastic());
    }

    @GetMapping("/by-caller")
    public Mono<Integer> byCaller() {
        return lazy().subscribeOn(database).map(count -> store("b"));
    }

    @GetMapping("/by-helper")
    public Mono<Integer> byHelper() {
        return moved(Mono.fromCallable(() -> store("a"))).then(Mono.fromCallable(() -> store("b")));
    }

    @GetMapping("/by-transform")
    public Mono<Integer> byTransform() {
        return Mono.fromCallable(() -> store("a")).transform(this::moved);
    }

    @GetMapping("/callable")
    public Mono<Integer> callable() {
        return Mono.fromCallable(() -> store("a")).publishOn(Schedulers.boundedElastic());
    }

    @GetMapping("/inner")
    public Mono<Integer> inner() {
        return client.get().retrieve().bodyToMono(String.class)
                .flatMap(name -> Mono.fromCallable(() -> store(name)).subscribeOn(Schedulers.boundedElastic()));
    }

    @GetMapping("/deferred")
    public Mono<Integer> deferred() {
        return Mono.defer(() -> Mono.just("a").map(this::store)).subscribeOn(Schedulers.boundedElastic());
    }

    @GetMapping("/ticks")
    public Flux<Integer> ticks() {
        return Flux.interval(Duration.ofSeconds(1), Schedulers.boundedElastic()).map(tick -> store("tick"));
    }

    public List<Integer> batch(List<String> names) {
        return Flux.fromIterable(names).map(this::store).collectList().block();
    }

    private Mono<Integer> lazy() {
        return Mono.fromCallable(() -> store("a"));
    }

    private <T> Mono<T> moved(Mono<T> work) {
        return work.subscribeOn(Schedulers.boundedElastic());
    }

    private int store(String name) {
        return jdbc.update("insert into names values (?)", name);
    }
}
