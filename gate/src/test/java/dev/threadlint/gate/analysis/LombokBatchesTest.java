package dev.threadlint.gate.analysis;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.gate.ScratchModule.findings;

import dev.threadlint.gate.ScratchModule;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sources that Lombok rewrites and the others go through javac apart, unless they are few. */
class LombokBatchesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {0, Pipeline.LEAST_BATCH_CHARS})
  void eachKindSeesWhatTheOtherDeclares(int padding) throws Exception {
    ScratchModule module = new ScratchModule(folder);
    module.useLombok();
    module.write(
        "shop/Mailer.java",
        """
        package shop;
        @lombok.Getter
        class Mailer {
          private final Object queue = new java.util.concurrent.LinkedBlockingQueue<>();
          @lombok.Synchronized
          void send(Router router) throws Exception { router.pause(); }
        }
        """
            + " ".repeat(padding));
    module.write(
        "shop/Router.java",
        """
        package shop;
        class Router {
          void pause() throws Exception { Thread.sleep(10); }
          synchronized void route(Mailer mailer) throws Exception {
            Thread.sleep(mailer.getQueue().hashCode());
          }
        }
        """
            + " ".repeat(padding));
    module.compile();

    assertThat(findings(module.analyse()))
        .containsExactly(
            "Mailer.java:4 UnboundedQueue",
            "Mailer.java:6 BlockingInSynchronized",
            "Router.java:5 BlockingInSynchronized");
  }
}
