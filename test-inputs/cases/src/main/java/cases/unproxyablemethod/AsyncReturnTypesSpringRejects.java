package cases.unproxyablemethod;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import reactor.core.publisher.Mono;

@Service
public class AsyncReturnTypesSpringRejects {
    @Async
    public CompletionStage<String> stage(String id) { // expect: UnproxyableMethod
        return CompletableFuture.completedStage(id);
    }

    @Async
    public Void boxed(Runnable job) { // expect: UnproxyableMethod
        job.run();
        return null;
    }

    @Async("mail")
    public boolean send(BooleanSupplier mailer) { // expect: UnproxyableMethod
        return mailer.getAsBoolean();
    }

    @Async
    public Mono<String> reactive(String id) { // expect: UnproxyableMethod
        return Mono.just(id);
    }

    @Async
    public List<Future<String>>
            futures(String id) { // expect: UnproxyableMethod
        return List.of(CompletableFuture.completedFuture(id));
    }
}
