package dev.threadlint.gate.worker;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.gate.ScratchModule.findings;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.threadlint.gate.Samples;
import dev.threadlint.gate.ScratchModule;
import dev.threadlint.gate.request.Jdk;
import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.result.AnalysisException;
import dev.threadlint.gate.result.ModuleResult;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real worker processes. */
class WorkersTest {
  private final ConcurrentMap<Long, Deque<Closeable>> pool = new ConcurrentHashMap<>();
  @TempDir Path folder;
  private ScratchModule module;

  @BeforeEach
  void compile() throws IOException {
    module = new ScratchModule(folder);
    module.write("shop/Inbox.java", Samples.INBOX);
    module.compile();
  }

  @AfterEach
  void leavesNoWorker() throws IOException {
    Workers.endAll(pool);
    assertThat(ProcessHandle.current().children().toList()).isEmpty();
  }

  @Test
  void theJvmsOwnOutputDoesNoHarm() throws Exception {
    assertThat(findings(analyse("-verbose:class", "-Xlog:gc*")))
        .containsExactly("Inbox.java:3 UnboundedQueue");
  }

  @Test
  void oneWorkerGoesOnAfterAModuleThatFailed() throws Exception {
    module.write("shop/Inbox.java", "package shop; class Inbox {");
    assertThat(failure()).contains("do not compile");
    module.write("shop/Inbox.java", Samples.INBOX);

    assertThat(findings(analyse())).hasSize(1);
    assertThat(ProcessHandle.current().children().count()).isEqualTo(1);
  }

  @Test
  void aKilledWorkerIsNamedAndThenReplaced() throws Exception {
    analyse();
    ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);

    assertThat(failure()).startsWith("The worker JVM died with exit code");
    assertThat(findings(analyse())).hasSize(1);
  }

  @Test
  void aJobAfterTheWorkersWereDismissedGetsANewOne() throws Exception {
    analyse();
    Workers.dismissAll(pool);

    assertThat(findings(analyse())).hasSize(1);
  }

  @Test
  void aWorkerThatCannotStartSaysWhy() {
    assertThat(failure("-XX:+NoSuchOption")).contains("Unrecognized VM option 'NoSuchOption'");
  }

  @Test
  void aWorkerOutOfMemorySaysWhatToDo() {
    assertThat(failure("-Xmx4m")).contains("-Dthreadlint.workerJvmArgs=-Xmx");
  }

  @Test
  void theUserMayChooseAnotherCollector() throws Exception {
    assertThat(findings(analyse("-XX:+UseSerialGC"))).hasSize(1);
  }

  private String failure(String... jvmArguments) {
    return assertThrows(AnalysisException.class, () -> analyse(jvmArguments)).getMessage();
  }

  private ModuleResult analyse(String... jvmArguments) throws Exception {
    List<File> classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(File::new)
            .toList();
    WorkerCommand command =
        new WorkerCommand(Jdk.current(), classPath, List.of(jvmArguments), folder.resolve("cds"));
    Request request = module.request();
    return new Workers(command, pool).analyse(request, module.keys(request));
  }
}
