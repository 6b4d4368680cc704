package cases.blockingoneventloop;

import io.vertx.core.AbstractVerticle;
import io.vertx.core.Handler;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class VertxHandlersBlock extends AbstractVerticle {
    private final JdbcTemplate jdbc;

    @Override
    public void start() {
        jdbc.update("delete from sessions"); // note: BlockingOnEventLoop
        Router router = Router.router(vertx);
        router.get("/count").handler(request -> request.end("" + count())); // expect: BlockingOnEventLoop
        router.get("/list").handler(this::list);
        router.get("/report").handler(new Report());
        vertx.setPeriodic(1000, timer -> count()); // expect: BlockingOnEventLoop
        vertx.eventBus().consumer("counts", message -> message.reply(count())); // expect: BlockingOnEventLoop
        vertx.executeBlocking(this::count).onSuccess(before -> count()); // expect: BlockingOnEventLoop
        vertx.createHttpServer().requestHandler(router).listen(8080).map(server -> count()); // expect: BlockingOnEventLoop
    }

    private void list(RoutingContext request) {
        request.json(jdbc.queryForList("select * from orders")); // expect: BlockingOnEventLoop
    }

    private int count() {
        return jdbc.queryForObject("select count(*) from orders", Integer.class);
    }

    private final class Report implements Handler<RoutingContext> {
        @Override
        public void handle(RoutingContext request) {
            request.end("" + count()); // expect: BlockingOnEventLoop
        }
    }
}
