package dev.threadlint.checks.analysis.calls;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.harness.Snippet;
import java.util.List;
import org.junit.jupiter.api.Test;

class ThrowingTest {
  /** For each call of a method {@code work}, whether it is shown to throw. */
  private static List<Boolean> shown(String code) {
    return Snippet.answers(
        code, "work", (program, call) -> Throwing.of(program).evidence(call).isShown());
  }

  @Test
  void aThrowIsShownUnlessItIsCaught() {
    String code =
        """
            class Jobs {
              void a() { work(1); }
              void b() { work(1L); }
              void work(int n) { if (n < 0) throw new IllegalArgumentException(); }
              void work(long n) { try { if (n < 0) throw new IllegalStateException(); } catch (Exception e) {} }
            }
            """;

    assertThat(shown(code)).containsExactly(true, false).inOrder();
  }

  @Test
  void aCheckedExceptionOfALibraryIsShownButNotAnyCall() {
    String code =
        """
            class Jobs {
              void a() throws Exception { work(1); }
              void b() { work(List.of()); }
              void work(int n) throws Exception { Class.forName("a"); }
              void work(List<String> all) { all.get(0).length(); }
            }
            """;

    assertThat(shown(code)).containsExactly(true, false).inOrder();
  }

  @Test
  void codeThatOthersImplementIsShown() {
    String code =
        """
            class Jobs {
              interface Plugin { void work(); void other(); }
              void a(Plugin plugin) { plugin.work(); }
              void b(Runnable job) { work(job); }
              void work(Runnable job) { job.run(); }
            }
            """;

    assertThat(shown(code)).containsExactly(true, true).inOrder();
  }
}
