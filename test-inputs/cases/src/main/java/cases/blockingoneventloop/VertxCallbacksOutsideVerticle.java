package cases.blockingoneventloop;

import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class VertxCallbacksOutsideVerticle {
    private final JdbcTemplate jdbc;

    public void serve(Vertx vertx, Router router) {
        vertx.createHttpServer().requestHandler(request ->
                request.body().onSuccess(body -> jdbc.update("insert into posts values (?)", body.toString()))); // expect: BlockingOnEventLoop
        vertx.setTimer(100, this::expire); // expect: BlockingOnEventLoop
        router.route().handler(new Handler<RoutingContext>() {
            @Override
            public void handle(RoutingContext request) {
                request.vertx().fileSystem().readFileBlocking("banner"); // expect: BlockingOnEventLoop
            }
        });
        Handler<RoutingContext> slow = request -> jdbc.update("delete from posts");
        router.route().blockingHandler(slow, false);
        vertx.createSharedWorkerExecutor("posts").executeBlocking(() -> jdbc.update("delete from posts"));
    }

    private void expire(long timer) {
        jdbc.update("delete from posts");
    }
}
