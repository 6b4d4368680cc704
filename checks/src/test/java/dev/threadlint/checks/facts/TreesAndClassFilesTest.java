package dev.threadlint.checks.facts;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_IN_SYNCHRONIZED;
import static dev.threadlint.checks.catalog.RuleId.BLOCKING_UNDER_LOCK;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_QUEUE;
import static dev.threadlint.checks.catalog.RuleId.UNLOCK_OUTSIDE_FINALLY;
import static dev.threadlint.checks.catalog.RuleId.UNLOCK_WITHOUT_LOCK;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Facts come from trees or from class files, by the way of running. The harness compares those
 * ways, so this feeds it what javac compiles into something that looks different.
 */
class TreesAndClassFilesTest {
  @Test
  void anIncrementedCounterIsNoLongerZero() {
    Project.of(
            """
            class Pager {
              void page(Lock lock, List<String> rows) throws Exception {
                int count = 0;
                for (String row : rows) { count++; }
                if (count > 0) {
                  lock.lock();
                  try {
                    Thread.sleep(1); // finding
                  } finally {
                    lock.unlock();
                  }
                }
              }
            }
            """)
        .assertMarked(BLOCKING_UNDER_LOCK);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void aTestIsReadHoweverItIsSpelled(int release) {
    StringBuilder waits = new StringBuilder("class Waits {\n");
    List<String> done =
        List.of(
            "f.isDone()",
            "f.isDone() == true",
            "true == f.isDone()",
            "f.isDone() != false",
            "false != f.isDone()",
            "!(!f.isDone())",
            "null != f && f.isDone()",
            "(ready = f.isDone())",
            "f != null ? f.isDone() : false",
            "f == null ? false : ready && f.isDone()",
            "!(f != null ? !f.isDone() : true)",
            "!(f == null || !f.isDone())");
    List<String> open =
        List.of(
            "!f.isDone()",
            "ready ? f.isDone() : true",
            "f.isDone() == false",
            "true != f.isDone()",
            "f == null || f.isDone()",
            "f.isDone() | ready");
    int count = 0;
    for (String test : Stream.concat(done.stream(), open.stream()).toList()) {
      waits.append(
          """
            void peek%1$d(Future<?> f, boolean ready) throws Exception { if (%2$s) f.get(); }
            synchronized void call%1$d(Future<?> f, boolean ready) throws Exception { peek%1$d(f, ready); }%3$s
          """
              .formatted(count++, test, open.contains(test) ? " // finding" : ""));
    }

    Project.of(waits + "}").release(release).assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }

  @Test
  void aLeakIsFoundAmongEveryKindOfStatement() {
    StringBuilder stock =
        new StringBuilder(
            "class Stock {\n  enum Size { S, L }\n  int total; long wide; Integer boxed = 0; int[] grid = {1};\n");
    int count = 0;
    for (String statement :
        """
        switch (size) { case S: work.run(); break; default: }
        switch (name) { case "a" -> work.run(); default -> {} }
        total = switch (size) { case S -> { work.run(); yield 1; } case L -> 2; };
        total = switch (total) { default -> { try { work.run(); yield 1; } catch (IllegalStateException e) { yield 2; } } };
        outer: for (int i = 0; i < 3; i++) { for (int each : grid) { if (each > i) continue outer; work.run(); } }
        do { work.run(); } while (total++ < 3);
        int i = 0; while (i < total) i += 2; if (i != 0) work.run();
        long n = 0; n += wide; if (n > 0) work.run();
        int left = 1; left--; if (left == 0) work.run();
        boolean go = false; go |= total > 0; if (go) work.run();
        boolean go = false; try { go = name.isEmpty(); } catch (RuntimeException e) { total++; } if (go) work.run();
        Runnable chosen = null; if (total > 0) chosen = work; if (null != chosen) chosen.run();
        Boolean go = boxed > 0; if (go) work.run();
        char c = 0; c++; if (c != 0) work.run();
        double d = 0; d -= total; if (d != 0) work.run();
        int n = -1; if (n <= 0) work.run();
        if (work instanceof Thread thread && !thread.isAlive()) work.run();
        try (StringReader a = new StringReader(name); StringReader b = null) { work.run(); }
        synchronized (this) { work.run(); }
        assert total > 0 : name; work.run();
        List.of(work).forEach(Runnable::run);
        new Object() { { work.run(); } };
        class Local { void go() { work.run(); } } new Local().go();
        """
            .lines()
            .toList()) {
      stock.append(
          """
            void leaky%1$d(Lock lock, Runnable work, Size size, String name) {
              lock.lock(); // finding
              %2$s
              lock.unlock();
            }
            void safe%1$d(Lock lock, Runnable work, Size size, String name) {
              lock.lock();
              try { %2$s } finally { lock.unlock(); }
            }
          """
              .formatted(count++, statement));
    }

    Project.of(stock + "}").assertMarked(UNLOCK_OUTSIDE_FINALLY, UNLOCK_WITHOUT_LOCK);
  }

  @Test
  @org.junit.jupiter.api.condition.EnabledForJreRange(minVersion = 25)
  void theNewestSyntaxIsRead() {
    Project.of(
            """
            sealed interface Order {
              record Paid(Future<String> receipt, int cents) implements Order {}
              record Open() implements Order {}

              static String receipt(Order order) throws Exception {
                return switch (order) {
                  case Paid(var receipt, int cents) when cents > 0 -> receipt.get();
                  case Paid _, Open _ -> "";
                  case null -> "none";
                };
              }

              final class Till extends Thread {
                final Object queue;
                Till(Order order) throws Exception {
                  queue = new LinkedBlockingQueue<>(); // finding: UnboundedQueue
                  String name = receipt(order);
                  super(name);
                }
                synchronized void ring(Order order, List<String> rows) throws Exception {
                  rows.forEach(_ -> {});
                  try (var _ = new StringReader("")) {
                    new Till(order); // note: kept in another object
                  } catch (IllegalStateException _) {
                    var _ = new LinkedBlockingQueue<>(); // finding: UnboundedQueue
                  }
                }
              }
            }
            """)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED, UNBOUNDED_QUEUE);
  }

  @Test
  void veryLongExpressionsAndLaddersCrashNoRule() {
    String text =
        """
        class Report {
          synchronized String print(Lock lock, int n, CompletableFuture<String> first) {
            lock.lock();
            try {
              String text = new StringBuilder()%s.toString();
              %s { text = first%s.join(); }
              return text%s;
            } finally {
              lock.unlock();
            }
          }
        }
        """
            .formatted(
                ".append(n)".repeat(200),
                "if (n-- == 7) { text = text.trim(); } else ".repeat(80),
                ".thenApply(String::trim)".repeat(100),
                " + n".repeat(200));

    assertThat(Project.of(text).findings().stream().map(Finding::rule))
        .contains(BLOCKING_IN_SYNCHRONIZED);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void aChainRunsThroughEveryKindOfCall(int release) {
    StringBuilder calls =
        new StringBuilder(
            """
            class Calls extends Base implements Greeting {
              private static void pause() { new CompletableFuture<>().join(); }
              private void own() { pause(); }
              private static <T> void all(T first, Object... rest) { pause(); }
              private class Inner { private Inner() { pause(); } private Inner(int n) {} private void go() { own(); } }
              private enum Mode { SLOW { @Override void go() { pause(); } }; abstract void go(); }
              static class Rows implements Iterable<String> { public Iterator<String> iterator() { pause(); return null; } }
              static class Box<T> { T get() { pause(); return null; } }
            """);
    int count = 0;
    for (String call :
        """
        own();
        super.inherited();
        Greeting.super.greet();
        Greeting.shared();
        all(1, "a", 2L);
        new Inner();
        this.new Inner(1).go();
        Mode.SLOW.go();
        for (String row : new Rows()) {}
        int size = new Box<String>().get().length();
        String text = "a" + new Box<Integer>().get() + 1L;
        Optional.of(this).ifPresent(Calls::own);
        Optional.of(1).ifPresent(Calls::all);
        Optional.empty().orElseGet(Inner::new);
        Stream.of(1).forEach(n -> Stream.of(n).forEach(m -> own()));
        Runnable task = super::inherited; task.run();
        ((Runnable & Serializable) this::own).run();
        long n = 2; class Local { Local() { if (n > 1) own(); } } new Local();
        new Base() { { own(); } };
        new Base() { @Override void inherited() { Calls.super.inherited(); } }.inherited();
        """
            .lines()
            .toList()) {
      calls.append(
          """
            void helper%1$d() {
              %2$s
            }
            synchronized void locked%1$d() { helper%1$d(); } // finding: CompletableFuture.join
          """
              .formatted(count++, call));
    }

    Project.of(
            calls + "}",
            "class Base { void inherited() { new CompletableFuture<>().join(); } }",
            "interface Greeting { default void greet() { shared(); } static void shared() { new CompletableFuture<>().join(); } }")
        .release(release)
        .assertMarked(BLOCKING_IN_SYNCHRONIZED);
  }
}
