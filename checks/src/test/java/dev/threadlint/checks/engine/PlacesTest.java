package dev.threadlint.checks.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.ASYNC_WITHOUT_EXECUTOR;
import static dev.threadlint.checks.catalog.RuleId.EXECUTOR_LEAK;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_EXECUTOR;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_QUEUE;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.finding.Location;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Where a finding is said to be: its position for people, and its member for the baseline. */
class PlacesTest {
  @Test
  void aFindingIsOnTheWordThatNamesItsCall() {
    assertThat(
            words(
                """
                class Jobs {
                  Object queue = new
                      LinkedBlockingQueue<String>();
                  Supplier<Object> maker = Executors::newCachedThreadPool;
                  Supplier<Object> queues = LinkedBlockingQueue::new;
                  Object chained(CompletableFuture<String> first) {
                    return first
                        .thenApply(String::trim)
                        .<Integer>thenApplyAsync(
                            String::length);
                  }
                  static class Backlog extends LinkedBlockingQueue<String> {}
                }
                """))
        .containsExactly(
            "2 new", "4 newCachedThreadPool", "5 new", "9 thenApplyAsync", "12 Backlog")
        .inOrder();
  }

  @Test
  void aMethodReferenceAndACallOfTheSameMethodOnOneLineAreTwoFindings() {
    List<Finding> findings =
        Project.of(
                """
                class Jobs {
                  void both(Supplier<Object> one, Supplier<Object> other) {}
                  void start() {
                    both(Executors::newCachedThreadPool, () -> Executors.newCachedThreadPool());
                    both(() -> Executors.newCachedThreadPool(), Executors::newCachedThreadPool);
                  }
                }
                """)
            .findings(UNBOUNDED_EXECUTOR);

    assertThat(findings.stream().map(each -> each.location().column()))
        .containsExactly(21, 58, 26, 60)
        .inOrder();
  }

  @Test
  void codeThatLombokWroteBelongsToItsClassWhateverStartsTheLine() {
    List<Finding> findings =
        Project.of(
                """
                class Before {} @lombok.Builder class Jobs {
                  @lombok.Builder.Default final ExecutorService pool = Executors.newCachedThreadPool();
                }
                """)
            .findingsAndNotes(EXECUTOR_LEAK);

    assertThat(findings).isNotEmpty();
    findings.forEach(finding -> assertThat(finding.member()).contains("Jobs"));
  }

  @Test
  void aCommentBesideTheNameDoesNotMoveIt() {
    assertThat(
            words(
                """
                class Jobs {
                  Object pool = Executors.newCachedThreadPool /* for now */ ();
                  Function<Runnable, Object> starter = CompletableFuture:: /* runAsync */ runAsync;
                  Function<Supplier<String>, Object> typed = CompletableFuture::<String>supplyAsync;
                  static class /* a Backlog */ Backlog extends LinkedBlockingQueue<String> {}
                  static class la extends LinkedBlockingQueue<String> {}
                }
                """))
        .containsExactly(
            "2 newCachedThreadPool", "3 runAsync", "4 supplyAsync", "5 Backlog", "6 la")
        .inOrder();
  }

  @Test
  void columnsCountATabAsOneAndTextInUtf16Units() {
    Location location =
        Project.of("class Jobs {\r\n\r\n\t/*😀中*/ Object q = new LinkedBlockingQueue<>();\r\n}\r\n")
            .finding(UNBOUNDED_QUEUE)
            .location();

    assertThat(
            List.of(location.line(), location.column(), location.endLine(), location.endColumn()))
        .containsExactly(3, 21, 3, 24)
        .inOrder();
  }

  @Test
  void theMemberIsTheNamedDeclarationAround() {
    assertThat(
            members(
                """
                class Jobs<T extends Number> {
                  static Object shared;
                  Object field = new LinkedBlockingQueue<>();
                  static { shared = new LinkedBlockingQueue<>(); }
                  { field = new LinkedBlockingQueue<>(); }
                  Jobs(int size) { field = new LinkedBlockingQueue<>(); }
                  void method(Map.Entry<String, T> entry, T number, int[][] grid, String... rest) {
                    field = new LinkedBlockingQueue<>();
                  }
                  static class Nested { Object get() { return new LinkedBlockingQueue<>(); } }
                  enum Kind { FAST(new LinkedBlockingQueue<>()); Kind(Object queue) {} }
                  record Box(Object queue) { Box { queue = new LinkedBlockingQueue<>(); } }
                }
                """))
        .containsExactly(
            "shop.Jobs#field",
            "shop.Jobs#static{}",
            "shop.Jobs#{}",
            "shop.Jobs#Jobs(int)",
            "shop.Jobs#method(Entry,T,int[][],String[])",
            "shop.Jobs.Nested#get()",
            "shop.Jobs.Kind#FAST",
            "shop.Jobs.Box#Box(Object)")
        .inOrder();
  }

  @Test
  void lambdasAndLocalClassesBelongToTheMemberAroundThem() {
    assertThat(
            members(
                """
                class Jobs {
                  Object start() {
                    Supplier<Object> lambda = () -> new LinkedBlockingQueue<>();
                    class Local { Object queue = new LinkedBlockingQueue<>(); }
                    return new Object() { Object get() { return new LinkedBlockingQueue<>(); } };
                  }
                }
                """))
        .containsExactly("shop.Jobs#start()", "shop.Jobs#start()", "shop.Jobs#start()");
  }

  @Test
  void aFieldKeepsItsFindingWhenLombokMovesItsInitialiser() {
    assertThat(
            members(
                """
                @lombok.Builder
                class Jobs {
                  @lombok.Builder.Default
                  private Object mail = new LinkedBlockingQueue<>();
                  @lombok.Getter(lazy = true)
                  private final Object spare = new LinkedBlockingQueue<>();
                }
                """))
        .containsExactly("shop.Jobs#mail", "shop.Jobs#spare");
  }

  private static List<String> members(String snippet) {
    return Project.of(snippet).findings(UNBOUNDED_QUEUE).stream().map(Finding::member).toList();
  }

  /** Each finding's line, and the text that it spans. */
  private static List<String> words(String snippet) {
    List<String> lines = snippet.lines().toList();
    return Project.of(snippet)
        .findings(UNBOUNDED_QUEUE, UNBOUNDED_EXECUTOR, ASYNC_WITHOUT_EXECUTOR)
        .stream()
        .map(Finding::location)
        .map(
            at ->
                at.line()
                    + " "
                    + lines.get(at.line() - 1).substring(at.column() - 1, at.endColumn() - 1))
        .toList();
  }
}
