package cases.blockingoneventloop;

import io.vertx.core.AbstractVerticle;
import io.vertx.core.Handler;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class VertxWorkOffTheLoopIsFine extends AbstractVerticle {
    private final JdbcTemplate jdbc;

    @Override
    public void start() {
        Router router = Router.router(vertx);
        router.get("/count").handler(request -> vertx.executeBlocking(this::count).onSuccess(request::json));
        router.get("/sum").blockingHandler(request -> request.json(count()));
        router.get("/list").blockingHandler(this::list);
        router.get("/report").blockingHandler(new Report());
    }

    private void list(RoutingContext request) {
        request.json(jdbc.queryForList("select * from orders"));
    }

    private int count() {
        return jdbc.queryForObject("select count(*) from orders", Integer.class);
    }

    private final class Report implements Handler<RoutingContext> {
        @Override
        public void handle(RoutingContext request) {
            request.end("" + count());
        }
    }
}
