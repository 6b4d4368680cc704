package dev.threadlint.checks.rules.suppression;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.INVALID_SUPPRESSION;
import static dev.threadlint.checks.catalog.RuleId.NON_ATOMIC_VOLATILE_UPDATE;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_EXECUTOR;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_QUEUE;
import static dev.threadlint.checks.catalog.RuleId.UNUSED_SUPPRESSION;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Suppression;
import dev.threadlint.checks.harness.Project;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a valid suppression hides, and what the ledger says of it. */
class SuppressionTest {
  private static final RuleId[] RULES = {
    UNBOUNDED_QUEUE, UNBOUNDED_EXECUTOR, INVALID_SUPPRESSION, UNUSED_SUPPRESSION
  };

  @Test
  void worksOnEveryKindOfDeclaration() {
    Project.of(
            """
            @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
            class OnType {
              Object queue = new LinkedBlockingQueue<>();
              static class Nested { Object queue = new LinkedBlockingQueue<>(); }
            }
            """,
            """
            class OnMembers {
              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
              Object field = new LinkedBlockingQueue<>();

              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
              OnMembers() { field = new LinkedBlockingQueue<>(); }

              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
              Supplier<Object> method() { return () -> new LinkedBlockingQueue<>(); }

              void local() {
                @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
                var queue = new LinkedBlockingQueue<>();
              }

              enum Kind {
                @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
                FAST(new LinkedBlockingQueue<>());
                Kind(Object queue) {}
              }

              record Box(Object queue) {
                @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
                Box { queue = new LinkedBlockingQueue<>(); }
              }
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void endsWithItsDeclaration() {
    Project.of(
            """
            class Inbox {
              Object before = new LinkedBlockingQueue<>(); // finding
              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
              Object first = new LinkedBlockingQueue<>(), second = new LinkedBlockingQueue<>();
              Object after = new LinkedBlockingQueue<>(); // finding

              void fill() {
                @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
                Object local = new LinkedBlockingQueue<>();
                local = new LinkedBlockingQueue<>(); // finding
              }
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void hidesOnlyTheRuleThatItNames() {
    Project.of(
            """
            class Inbox {
              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
              List<Object> parts = List.of(
                  new LinkedBlockingQueue<>(),
                  Executors.newCachedThreadPool()); // finding: UnboundedExecutor
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void mayBeRepeatedOrNameSeveralRules() {
    Project.of(
            """
            class Inbox {
              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
              @SuppressThreadlint(value = "UnboundedExecutor", reason = "One task per shard.")
              List<Object> repeated = List.of(new LinkedBlockingQueue<>(), Executors.newCachedThreadPool());

              @SuppressThreadlint(value = {"UnboundedQueue", "UnboundedExecutor"}, reason = "One per shard.")
              List<Object> several = List.of(new LinkedBlockingQueue<>(), Executors.newCachedThreadPool());

              @SuppressThreadlint.List({
                @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard."),
                @SuppressThreadlint(value = "UnboundedExecutor", reason = "One task per shard.")
              })
              List<Object> listed = List.of(new LinkedBlockingQueue<>(), Executors.newCachedThreadPool());
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void readsConstantsOfAnotherModule() {
    List<Suppression> ledger =
        Project.of(
                """
                class Inbox {
                  @SuppressThreadlint(value = Waivers.QUEUE, reason = "One per " + Waivers.UNIT, until = Waivers.END)
                  Object queue = new LinkedBlockingQueue<>();
                }
                """)
            .sibling(
                """
                interface Waivers {
                  String QUEUE = "UnboundedQueue", UNIT = "shard", END = "2999-01-31";
                }
                """)
            .suppressions(RULES);

    assertThat(ledger.stream().map(each -> each.rule() + " " + each.reason() + " " + each.until()))
        .containsExactly("UNBOUNDED_QUEUE One per shard 2999-01-31");
  }

  @Test
  void theLedgerSaysWhereItIsAndHowMuchItCovers() {
    List<Suppression> ledger =
        Project.of(
                """
                class Inbox {
                  @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
                  Object open(int shards) {
                    return List.of(new LinkedBlockingQueue<>(), new LinkedBlockingDeque<>());
                  }
                }
                """)
            .suppressions(RULES);

    assertThat(
            ledger.stream()
                .map(each -> List.of(each.member(), each.location().line(), each.covered())))
        .containsExactly(List.of("shop.Inbox#open(int)", 2, 2));
  }

  @Test
  void worksOnCodeThatLombokMovesOrWraps() {
    Project.of(
            """
            @lombok.Builder
            @lombok.Getter
            @lombok.NoArgsConstructor
            @lombok.AllArgsConstructor
            class Inbox {
              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
              @lombok.Builder.Default
              private Queue<String> mail = new LinkedBlockingQueue<>();

              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
              @lombok.Getter(lazy = true)
              private final Queue<String> spare = new LinkedBlockingQueue<>();

              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
              @lombok.SneakyThrows
              @lombok.Synchronized
              Object open() { return new LinkedBlockingQueue<>(); }
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void hidesErrorPronesChecksInTheGate() {
    Project.of(
            """
            class Meter {
              volatile int ticks;
              @SuppressThreadlint(value = "NonAtomicVolatileUpdate", reason = "Only one thread writes.")
              void ours() { ticks++; }
              @SuppressWarnings("NonAtomicVolatileUpdate")
              void errorPrones() { ticks++; }
              void none() { ticks++; } // finding
            }
            """)
        .assertMarked(NON_ATOMIC_VOLATILE_UPDATE, INVALID_SUPPRESSION, UNUSED_SUPPRESSION);
  }

  @Test
  void oneThatCoversNothingIsReported() {
    Project.of(
            """
            class Inbox {
              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.") // finding: UnboundedQueue covers no finding
              Object bounded = new LinkedBlockingQueue<>(16);

              @SuppressThreadlint(value = {"UnboundedQueue", "UnboundedExecutor"}, reason = "One per shard.") // finding: UnboundedExecutor covers no finding
              Object half = new LinkedBlockingQueue<>();

              record Letter(
                  @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.") // finding: covers no finding
                  String text) {}
            }
            """)
        .assertMarked(RULES);
  }

  @Test
  void oneOfARuleThatIsOffIsNotUnused() {
    Project.of(
            """
            @SuppressThreadlint(value = "UnnamedThreads", reason = "A tool that runs for a second.")
            class Inbox {}
            """)
        .assertMarked(RULES);
  }

  @Test
  void anotherLibrarysAnnotationOfTheSameNameHidesNothing() {
    Project.of(
            """
            class Inbox {
              @interface SuppressThreadlint { String value(); String reason(); }

              @SuppressThreadlint(value = "UnboundedQueue", reason = "One entry per shard.")
              Object queue = new LinkedBlockingQueue<>(); // finding: UnboundedQueue
            }
            """)
        .assertMarked(RULES);
  }
}
