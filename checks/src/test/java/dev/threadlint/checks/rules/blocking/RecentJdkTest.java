package dev.threadlint.checks.rules.blocking;

import static dev.threadlint.checks.catalog.RuleId.ASYNC_BEFORE_COMMIT;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static dev.threadlint.checks.catalog.RuleId.CONTEXT_LOST_IN_ASYNC;
import static dev.threadlint.checks.catalog.RuleId.REMOTE_CALL_IN_TRANSACTION;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;

@EnabledForJreRange(minVersion = 25)
class RecentJdkTest {
  @Test
  void theAdditionsThatWait() {
    Project.of(
            """
            class Jobs {
              synchronized void use(java.net.http.HttpClient http, ForkJoinPool pool, ForkJoinTask<?> task)
                  throws Exception {
                http.awaitTermination(java.time.Duration.ofSeconds(1)); // finding: Wait
                http.close(); // finding: Wait
                pool.invokeAllUninterruptibly(List.of()); // finding: Wait
                task.quietlyJoinUninterruptibly(1, TimeUnit.SECONDS); // finding: future
                IO.readln(); // finding: Process IO
                http.shutdown();
                IO.println(Reader.of("text").readAllAsString());
              }
            }
            """)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aStreamWaitsForItsGatherersWhoseThreadsMayBeOthers() {
    Project.of(
            """
            import java.util.stream.Gatherers;
            import org.springframework.web.context.request.RequestContextHolder;
            class Jobs {
              org.springframework.jdbc.core.JdbcTemplate jdbc;
              String slow(String text) {
                java.util.concurrent.locks.LockSupport.parkNanos(1);
                return text;
              }
              synchronized Object fold(List<String> all) {
                all.stream().gather(Gatherers.fold(() -> "", (a, b) -> slow(b))).toList(); // finding
                return all.stream().gather(Gatherers.fold(() -> "", (a, b) -> slow(b)));
              }
              @org.springframework.transaction.annotation.Transactional
              public void save(List<String> all) {
                jdbc.update("");
                all.stream().gather(Gatherers.mapConcurrent(2, this::slow)).toList(); // finding: RemoteCallInTransaction
              }
              public Object who(List<String> all) {
                return all.stream()
                    .gather(Gatherers.mapConcurrent(2, each -> RequestContextHolder.currentRequestAttributes())) // finding: ContextLostInAsync
                    .toList();
              }
            }
            """)
        .assertMarked(
            BLOCKING_IN_SYNCHRONIZED,
            REMOTE_CALL_IN_TRANSACTION,
            ASYNC_BEFORE_COMMIT,
            CONTEXT_LOST_IN_ASYNC);
  }
}
