package dev.threadlint.checks.rules.context;

import static dev.threadlint.checks.catalog.RuleId.THREAD_LOCAL_WITHOUT_REMOVE;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

/** A thread local behind an object that is made for try-with-resources. */
class ScopeWrapperTest {
  private static final String SCOPE =
      """
      public class Scope implements AutoCloseable {
        private static final ThreadLocal<String> USER = new ThreadLocal<>();
        private final String earlier = USER.get();
        public Scope(String user) { USER.set(user); System.out.println(user); }
        public static Scope open(String user) { return new Scope(user); }
        @Override public void close() { USER.set(earlier); }
      }
      """;
  private static final String JOBS =
      """
      class Jobs {
        void asResource(String user, Runnable job) {
          try (Scope scope = Scope.open(user)) { job.run(); }
        }
        void inFinally(String user, Runnable job) {
          Scope scope = new Scope(user);
          try { job.run(); } finally { scope.close(); }
        }
        void closedLate(String user, Runnable job) {
          Scope scope = Scope.open(user); // finding: stays set when Runnable.run throws
          job.run();
          scope.close();
        }
        void neverClosed(String user, Runnable job) {
          new Scope(user); // finding: 'USER' is set and not removed
          job.run();
        }
        void handedOn(String user, Runnable job, List<Scope> open) {
          open.add(Scope.open(user)); // note: its scope is handed to other code
          job.run();
        }
      }
      """;

  @Test
  void isFollowedInTheModule() {
    Project.of(JOBS, SCOPE).assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void isFollowedInAJar() {
    Project.of(JOBS).jar(SCOPE).assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void aCloseThatRemovesAnotherValueDoesNotHelp() {
    Project.of(
            """
            class Scope implements AutoCloseable {
              private static final ThreadLocal<String> USER = new ThreadLocal<>();
              private static final ThreadLocal<String> ROLE = new ThreadLocal<>();
              static Scope open(String user, String role) {
                USER.set(user); // finding: 'USER' is set, and no code removes it
                ROLE.set(role);
                return new Scope();
              }
              @Override public void close() { ROLE.remove(); }
            }
            """,
            """
            class Jobs {
              void run(String user, Runnable job) {
                try (Scope scope = Scope.open(user, "admin")) { job.run(); }
              }
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }
}
