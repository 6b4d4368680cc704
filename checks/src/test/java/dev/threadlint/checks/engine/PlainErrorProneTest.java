package dev.threadlint.checks.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;

import com.google.errorprone.BugCheckerRefactoringTestHelper;
import com.google.errorprone.CompilationTestHelper;
import com.google.testing.compile.Compilation;
import com.google.testing.compile.CompilationSubject;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.threadlint.checks.errorprone.Checks;
import dev.threadlint.checks.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The checks as a user's own Error Prone meets them. */
class PlainErrorProneTest {
  private static final String INBOX =
      """
      import java.util.concurrent.*;
      class Inbox {
        Object mail = new LinkedBlockingQueue<>();
        Object spare = new ConcurrentLinkedQueue<>();
        Object first(Future<?> reply) throws Exception { return reply.get(); }
      }
      """;

  private static final String OURS_AS_ERROR =
      "-Xep:SynchronizeOnNonFinalField:OFF -Xep:ThreadlintSynchronizeOnNonFinalField:ERROR";
  private static final String SUSPECT =
      """
      public class Inbox {
        private Object lock = new Object();
        public void setLock(Object lock) { this.lock = lock; }
        void read() { synchronized (lock) {} }
      }
      """;

  @org.junit.jupiter.api.io.TempDir Path folder;

  @Test
  void thePluginFindsTheChecksAndAnErrorFailsTheCompilation() throws IOException {
    Compilation compilation = compile("");

    CompilationSubject.assertThat(compilation).hadErrorCount(1);
    CompilationSubject.assertThat(compilation)
        .hadErrorContaining("[UnboundedQueue] LinkedBlockingQueue has no capacity");
    assertThat(compilation.warnings().toString()).doesNotContain("WaitWithoutTimeout");
  }

  @Test
  void thePresetAndErrorPronesLevelsApply() throws IOException {
    Compilation compilation = compile("-XepOpt:threadlint:preset=Strict -Xep:UnboundedQueue:OFF");

    CompilationSubject.assertThat(compilation).succeeded();
    CompilationSubject.assertThat(compilation).hadWarningContaining("[WaitWithoutTimeout]");
  }

  @org.junit.jupiter.params.ParameterizedTest
  @org.junit.jupiter.params.provider.ValueSource(
      strings = {"preset=stricter", "models=missing.model", "pinning=perhaps", "failOn=warning"})
  void aBadFlagIsOnePlainError(String flag) throws IOException {
    Compilation compilation = compile("-XepOpt:threadlint:" + flag);

    CompilationSubject.assertThat(compilation).hadErrorCount(1);
    CompilationSubject.assertThat(compilation)
        .hadErrorContaining(flag.substring(flag.indexOf('=') + 1));
    assertThat(compilation.errors().toString()).doesNotContain("unhandled exception");
  }

  @Test
  void aFindingIsAnErrorWhereItReplacesOne() throws IOException {
    String inbox =
        """
        class Inbox {
          @org.springframework.transaction.annotation.Transactional
          public synchronized void clear(org.springframework.jdbc.core.JdbcTemplate jdbc) {
            jdbc.update("delete from mail");
          }
        }
        """;

    CompilationSubject.assertThat(compile(inbox, "")).hadErrorContaining("[UnlockBeforeCommit]");
    CompilationSubject.assertThat(compile(inbox, "-Xep:BlockingInSynchronized:WARN")).succeeded();
  }

  @Test
  void anOptionApplies() {
    CompilationTestHelper.newInstance(Checks.UnboundedQueue.class, getClass())
        .setArgs("-XepOpt:threadlint:concurrentQueues=true")
        .addSourceLines(
            "Inbox.java",
            """
            class Inbox {
              // BUG: Diagnostic contains: ConcurrentLinkedQueue
              Object spare = new java.util.concurrent.ConcurrentLinkedQueue<>();
            }
            """)
        .doTest();
  }

  @Test
  void errorProneCanApplyAFix() {
    String stock =
        """
        import java.util.concurrent.locks.Lock;

        class Stock {
          void take(Lock lock, Runnable work) {
            lock.lock();
            %s
          }
        }
        """;

    BugCheckerRefactoringTestHelper.newInstance(Checks.UnlockOutsideFinally.class, getClass())
        .addInputLines("Stock.java", stock.formatted("work.run(); lock.unlock();"))
        .addOutputLines(
            "Stock.java", stock.formatted("try { work.run(); } finally { lock.unlock(); }"))
        .doTest();
  }

  @Test
  void underThePolicyByFileAChainRunsThroughEarlierAndLaterFiles() {
    Project.of(
            """
            class Earlier {
              static void post() { List.of(1).forEach(each -> new CompletableFuture<>().join()); }
              static void peek(Future<?> reply) throws Exception { if (reply.isDone()) reply.get(); }
            }
            """,
            """
            class Cart {
              synchronized void pay(Future<?> reply) throws Exception {
                Earlier.post(); // finding
                Later.post(); // finding
                Earlier.peek(reply);
                Later.peek(reply);
              }
            }
            """,
            """
            class Later {
              static void post() { List.of(1).forEach(each -> new CompletableFuture<>().join()); }
              static void peek(Future<?> reply) throws Exception {
                for (String each : List.of("a")) { if (reply.isDone()) reply.get(); }
              }
              synchronized void own() { post(); } // finding
            }
            """)
        .byFile()
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aNoteIsSilent() throws IOException {
    Compilation compilation = compile(SUSPECT, OURS_AS_ERROR);

    CompilationSubject.assertThat(compilation).succeeded();
    assertThat(compilation.diagnostics().toString()).doesNotContain("SynchronizeOnNonFinalField");
  }

  @Test
  void showNotesPrintsItWithItsReasonAndFailsNothing() throws IOException {
    Compilation compilation = compile(SUSPECT, OURS_AS_ERROR + " -XepOpt:threadlint:showNotes");

    CompilationSubject.assertThat(compilation).succeeded();
    CompilationSubject.assertThat(compilation).hadNoteContaining("Only suspected: ");
  }

  @Test
  void failOnNoteGivesItTheLevelOfItsCheck() throws IOException {
    Compilation compilation = compile(SUSPECT, OURS_AS_ERROR + " -XepOpt:threadlint:failOn=note");

    CompilationSubject.assertThat(compilation).hadErrorContaining("Only suspected: ");
  }

  private Compilation compile(String flags) throws IOException {
    return compile(INBOX, flags);
  }

  private Compilation compile(String inbox, String flags) throws IOException {
    Path file = Files.writeString(folder.resolve("Inbox.java"), inbox);
    return Compiler.javac()
        .withOptions(
            "-XDcompilePolicy=simple",
            "--should-stop=ifError=FLOW",
            "-processorpath",
            System.getProperty("java.class.path"),
            "-proc:none",
            "-Xplugin:ErrorProne " + flags)
        .compile(JavaFileObjects.forResource(file.toUri().toURL()));
  }
}
