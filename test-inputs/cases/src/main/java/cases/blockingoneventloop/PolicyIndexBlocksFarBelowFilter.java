package cases.blockingoneventloop;

import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;

@RestController
@RequiredArgsConstructor
public class PolicyIndexBlocksFarBelowFilter {
    private final List<Flux<Boolean>> conditions;

    @GetMapping("/decide")
    public Flux<Boolean> decide() {
        return Flux.just("policy").map(policy -> matches()); // expect: BlockingOnEventLoop
    }

    private boolean matches() {
        for (Flux<Boolean> condition : conditions) {
            if (!evaluate(condition)) {
                return false;
            }
        }
        return true;
    }

    private boolean evaluate(Flux<Boolean> condition) {
        return condition != null && condition.blockFirst();
    }
}
