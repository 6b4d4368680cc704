package cases.blockingoneventloop;

import java.time.Duration;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.reactive.function.client.ExchangeFilterFunction;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@RequiredArgsConstructor
public class OperatorsOnNonBlockingThreads {
    private final JdbcTemplate jdbc;
    private final WebClient client;

    public Mono<Integer> afterClient() {
        return name().map(this::store); // expect: BlockingOnEventLoop
    }

    public Mono<Integer> subscribeOnComesTooEarly() {
        return name().map(this::store).subscribeOn(Schedulers.boundedElastic()); // expect: BlockingOnEventLoop
    }

    public Mono<Integer> backOnTheLoop() {
        return Mono.just("a").publishOn(Schedulers.boundedElastic()).flatMap(id -> name()).map(this::store); // expect: BlockingOnEventLoop
    }

    public Mono<Integer> onParallel() {
        return Mono.fromCallable(() -> store("a")).subscribeOn(Schedulers.parallel()); // expect: BlockingOnEventLoop
    }

    public Flux<Integer> onRails() {
        return Flux.just("a", "b").parallel().runOn(Schedulers.parallel()).map(this::store).sequential(); // expect: BlockingOnEventLoop
    }

    public void onTimer() {
        Flux.interval(Duration.ofSeconds(1)).subscribe(tick -> store("tick")); // expect: BlockingOnEventLoop
    }

    public ExchangeFilterFunction afterTheExchange() {
        return (request, next) -> next.exchange(request).doOnNext(response -> store("sent")); // expect: BlockingOnEventLoop
    }

    private Mono<String> name() {
        return client.get().retrieve().bodyToMono(String.class);
    }

    private int store(String name) {
        return jdbc.update("insert into names values (?)", name);
    }
}
