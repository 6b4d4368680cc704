package cases.blockingoneventloop;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@RestController
@RequiredArgsConstructor
public class OperatorsOfControllerBlock {
    private final JdbcTemplate jdbc;
    private final WebClient client;

    @PostMapping("/a")
    public Mono<Void> body(@RequestBody Mono<String> name) {
        return name.doOnNext(text -> jdbc.update("insert into names values (?)", text)).then(); // expect: BlockingOnEventLoop
    }

    @GetMapping("/b")
    public Mono<Integer> fallback() {
        return Mono.<Integer>empty().switchIfEmpty(Mono.defer(() -> Mono.just(jdbc.update("delete from names")))); // expect: BlockingOnEventLoop
    }

    @GetMapping("/c")
    public Mono<String> nestedBlock() {
        return name().map(first -> first + name().block()); // expect: BlockingOnEventLoop
    }

    @GetMapping("/d")
    public Mono<Integer> anonymous() {
        return name().map(new Function<String, Integer>() {
            @Override
            public Integer apply(String text) {
                return jdbc.update("insert into names values (?)", text); // expect: BlockingOnEventLoop
            }
        });
    }

    @GetMapping("/e")
    public Mono<Integer> inLocals() {
        Mono<Integer> count = Mono.fromCallable(() -> jdbc.update("delete from names"));
        Mono<Integer> moved = count.subscribeOn(Schedulers.boundedElastic());
        return Mono.zip(moved, name()).map(both -> both.getT1());
    }

    @GetMapping("/f")
    public Mono<Integer> afterMovedInner() {
        return name().flatMap(text -> Mono.just(text).subscribeOn(Schedulers.boundedElastic()))
                .map(text -> jdbc.update("insert into names values (?)", text));
    }

    @GetMapping("/g")
    public Mono<Integer> byFuture(Executor pool) {
        return Mono.fromFuture(CompletableFuture.supplyAsync(() -> jdbc.update("delete from names"), pool));
    }

    @GetMapping("/h")
    public Mono<Void> forgotten() {
        Mono.fromRunnable(() -> jdbc.update("delete from names")).subscribe(); // expect: BlockingOnEventLoop
        Mono.fromRunnable(() -> jdbc.update("delete from names")).subscribeOn(Schedulers.boundedElastic()).subscribe();
        return Mono.empty();
    }

    @GetMapping("/i")
    public Flux<String> iterated() {
        List<String> all = new ArrayList<>();
        for (String text : name().flux().toIterable()) { // expect: BlockingOnEventLoop
            all.add(text);
        }
        return Flux.fromIterable(all);
    }

    private Mono<String> name() {
        return client.get().retrieve().bodyToMono(String.class);
    }
}
