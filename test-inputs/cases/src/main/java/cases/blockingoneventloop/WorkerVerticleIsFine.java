package cases.blockingoneventloop;

import io.vertx.core.AbstractVerticle;
import io.vertx.core.DeploymentOptions;
import io.vertx.core.ThreadingModel;
import io.vertx.core.Vertx;
import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.JdbcTemplate;

@RequiredArgsConstructor
public class WorkerVerticleIsFine extends AbstractVerticle {
    private final JdbcTemplate jdbc;

    public static void deploy(Vertx vertx, JdbcTemplate jdbc) {
        DeploymentOptions options = new DeploymentOptions().setInstances(4).setThreadingModel(ThreadingModel.WORKER);
        vertx.deployVerticle(() -> new WorkerVerticleIsFine(jdbc), options);
    }

    @Override
    public void start() {
        vertx.eventBus().consumer("orders", message -> jdbc.update("insert into orders values (?)", message.body()));
    }
}
