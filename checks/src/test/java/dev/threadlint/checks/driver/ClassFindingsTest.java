package dev.threadlint.checks.driver;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.GateRun;
import dev.threadlint.checks.harness.Project;
import dev.threadlint.checks.harness.Source;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A baseline that was written with sources must accept the same faults without them. */
class ClassFindingsTest {
  private static final String FORMS =
      """
      package shop;

      import java.util.*;
      import java.util.concurrent.*;

      class Forms<T> {
        static Object shared = new LinkedBlockingQueue<>();
        static Object late;
        static Callable<Object> lambda =
            () -> {
              return new LinkedBlockingQueue<>();
            };

        static {
          late = new LinkedBlockingQueue<>();
        }

        Object before = new LinkedBlockingQueue<>();
        Object set;

        Forms() {}

        Forms(T first, int... more) {
          set = new LinkedBlockingQueue<>();
        }

        Object after =
            new Callable<Object>() {
              public Object call() {
                return new LinkedBlockingQueue<>();
              }
            };

        <K> void generic(Map.Entry<K, T>[] entries, K key, Forms<K>.Inner inner) {
          set = List.of(new LinkedBlockingQueue<>(), new LinkedBlockingQueue<>());
        }

        void local(Runnable task) {
          class Local {
            Object queue = new LinkedBlockingQueue<>();
          }
          try {
            task.run();
            set = new Local();
          } finally {
            late = new LinkedBlockingQueue<>();
          }
        }

        class Inner {
          Inner(String name) {
            set = new LinkedBlockingQueue<>();
          }
        }

        static class Plain {
          Object one = new LinkedBlockingQueue<>();
          Object two =
              new LinkedBlockingQueue<>();
        }

        enum Kind {
          ONE(1) {
            Object make() {
              return new LinkedBlockingQueue<>();
            }
          };

          Kind(int size) {
            late = new LinkedBlockingQueue<>();
          }
        }
      }
      """;

  @Test
  void membersAreNamedAsTheSourceNamesThem() {
    try (Build build = new Build(List.of())) {
      build.compile(List.of(new Source("shop/Forms.java", FORMS)));
      try (GateRun run = new GateRun(build, Project.settings(Set.of()))) {
        List<String> withSources = keys(GateRun.findings(run.results()));

        assertThat(withSources).hasSize(15);
        assertThat(keys(GateRun.findings(run.resultsWithoutSources())))
            .containsExactlyElementsIn(withSources);
      }
    }
  }

  private static List<String> keys(List<Finding> findings) {
    return findings.stream()
        .map(each -> each.member() + " " + each.rule().ruleName() + " " + each.subject())
        .toList();
  }
}
