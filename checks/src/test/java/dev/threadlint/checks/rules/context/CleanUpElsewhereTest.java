package dev.threadlint.checks.rules.context;

import static dev.threadlint.checks.catalog.RuleId.THREAD_LOCAL_WITHOUT_REMOVE;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class CleanUpElsewhereTest {
  @Test
  void anotherLoggingFacadeMayClear() {
    Project.of(
            """
        class Requests {
          void serve(Runnable job) {
            org.slf4j.MDC.put("peer", "a");
            try { job.run(); } finally { org.jboss.logging.MDC.remove("peer"); }
          }
          void leak(Runnable job) {
            org.slf4j.MDC.put("peer", "a"); // finding: The MDC key 'peer' is set and not removed
            job.run();
          }
        }
        """)
        .jar(
            "package org.jboss.logging; public class MDC { public static void remove(String key) {} }")
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void adviceClearsOnlyIfItCoversBothOutcomes() {
    Project.of(
            """
        import org.aspectj.lang.annotation.*; class Timing {
          private final ThreadLocal<Long> both = new ThreadLocal<>();
          private final ThreadLocal<Long> one = new ThreadLocal<>();
          @Before public void start() {
            both.set(1L);
            one.set(1L); // finding
          }
          @AfterReturning public void done() { both.remove(); one.remove(); }
          @AfterThrowing public void failed() { both.remove(); }
          public void around(org.aspectj.lang.ProceedingJoinPoint call) {
            both.set(1L); // finding: not removed in a finally block
            call.proceed();
            both.remove();
          }
        }
        """)
        .jar(
            "package org.aspectj.lang; public interface ProceedingJoinPoint { void proceed(); }",
            "package org.aspectj.lang.annotation; public @interface Before {}",
            "package org.aspectj.lang.annotation; public @interface AfterReturning {}",
            "package org.aspectj.lang.annotation; public @interface AfterThrowing {}")
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void aJarsHolderMayClearWithNull() {
    Project.of(
            """
        class Jobs {
          void clears(Runnable job) {
            Calls.enter("a");
            try { job.run(); } finally { Calls.exit(); }
          }
          void drops(Runnable job) {
            Calls.enter("a"); // finding
            job.run();
          }
        }
        """)
        .jar(
            """
            public class Calls {
              private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();
              public static void enter(String name) { CURRENT.set(name); }
              public static void exit() { CURRENT.set(null); }
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void settersThatCallEachOtherGiveTheSameResultFromEitherEnd() {
    String holder =
        """
        class Tenants {
          private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();
          static void byId(String id) { if (id.isEmpty()) { byName(id); } else { CURRENT.set(id); } }
          static void byName(String name) { byId(name); }
          static void clear() { CURRENT.remove(); }
        }
        """;
    String user =
        "class %s { void run(Runnable job) { Tenants.%s(\"a\"); job.run(); } } // finding";
    Project.of(holder, user.formatted("A", "byId"), user.formatted("B", "byName"))
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
    Project.of(holder, user.formatted("A", "byName"), user.formatted("B", "byId"))
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }
}
