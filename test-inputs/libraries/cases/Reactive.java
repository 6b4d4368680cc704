import io.reactivex.rxjava3.core.*;
import io.smallrye.mutiny.*;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Duration;
import reactor.core.publisher.Flux;

class Reactive {
  Uni<String> uni;
  Multi<String> multi;
  Flux<String> flux;
  Flowable<String> flowable;
  Vertx vertx;
  Future<String> future;
  io.vertx.mutiny.core.eventbus.EventBus bus;
  Object kept;

  synchronized void blocking() {
    uni.await().indefinitely(); // finding: Wait
    uni.await().asOptional().atMost(Duration.ofSeconds(1)); // finding: Wait
    multi.subscribe().asStream().toList(); // finding: Wait
    for (String each : multi.subscribe().asIterable()) kept = each; // finding: Wait
    for (String each : flux.toIterable()) kept = each; // finding: Wait
    flowable.blockingIterable().forEach(each -> kept = each); // finding: Wait
    future.await(); // finding: Wait for a future
    vertx.fileSystem().readFileBlocking("a"); // finding: File IO
    bus.requestAndAwait("a", "b"); // finding: Wait
  }

  synchronized void safe() {
    uni.onItem().transform(each -> Remote.call()).subscribe().with(each -> kept = each);
    uni.await();
    Uni.createFrom().item(Remote::call);
    multi.collect().asList();
    kept = multi.subscribe().asStream();
    kept = flux.toIterable();
    kept = flowable.blockingStream();
    future.map(each -> Remote.call()).result();
    Future.succeededFuture("a").await();
    vertx.executeBlocking(Remote::call);
    vertx.fileSystem().readFile("a");
    bus.requestAndForget("a", "b");
  }
}
