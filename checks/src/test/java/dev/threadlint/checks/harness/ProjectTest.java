package dev.threadlint.checks.harness;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.UNBOUNDED_QUEUE;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** The harness fails when it should, or every test that stands on it would be empty. */
class ProjectTest {
  @Test
  void acceptsAMarkedFinding() {
    inbox("new LinkedBlockingQueue<>(); // finding: LinkedBlockingQueue")
        .assertMarked(UNBOUNDED_QUEUE);
  }

  @Test
  void rejectsAFindingWithNoMarker() {
    assertThat(failure(inbox("new LinkedBlockingQueue<>();"))).contains("unexpected Inbox.java:2");
  }

  @Test
  void rejectsAMarkerWithNoFinding() {
    assertThat(failure(inbox("new LinkedBlockingQueue<>(8); // finding")))
        .contains("missed shop/Inbox.java:2");
  }

  @Test
  void rejectsAnotherMessage() {
    assertThat(failure(inbox("new LinkedBlockingQueue<>(); // finding: something else")))
        .contains("missed");
  }

  @Test
  void rejectsCodeThatDoesNotCompile() {
    assertThat(failure(inbox("new Missing();"))).contains("cannot find symbol");
  }

  private static Project inbox(String initialiser) {
    return Project.of("class Inbox {\n  Queue<String> mail = " + initialiser + "\n}");
  }

  private static String failure(Project project) {
    return assertThrows(AssertionError.class, () -> project.assertMarked(UNBOUNDED_QUEUE))
        .getMessage();
  }
}
