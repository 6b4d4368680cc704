package dev.threadlint.checks.rules.context;

import static dev.threadlint.checks.catalog.RuleId.THREAD_LOCAL_WITHOUT_REMOVE;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A holder's setter passes the duty to clear it to its callers, wherever the holder's code is. */
class HolderTest {
  private static final String HOLDER =
      """
      package org.lib;
      public class Tenants {
        private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();
        public static void set(String id) { CURRENT.set(id); }
        public static String get() { return CURRENT.get(); }
        public static void clear() { CURRENT.remove(); }
      }
      """;
  private static final String FACADE =
      """
      package org.lib;
      public class Login {
        public static void enter(String id) { Tenants.set(id); }
        public static void leave() { Tenants.clear(); }
      }
      """;
  private static final String JOBS =
      """
      import org.lib.*;
      class Jobs {
        void drops(Runnable job) {
          Tenants.set("a"); // finding
          job.run();
          Tenants.clear();
        }
        void dropsThroughFacade(Runnable job) {
          Login.enter("a"); // finding
          job.run();
        }
        void clears(Runnable job) {
          Login.enter("a");
          try { job.run(); } finally { Tenants.clear(); }
        }
        void restores(Runnable job) {
          String earlier = Tenants.get();
          Tenants.set("a");
          try { job.run(); } finally { Tenants.set(earlier); }
        }
      }
      """;

  @Test
  void inTheModule() {
    Project.of(JOBS, HOLDER, FACADE).assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void inAnotherModule() {
    Project.of(JOBS).sibling(HOLDER, FACADE).assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void inTwoJars() {
    Project.of(JOBS).jar(HOLDER).jar(FACADE).assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void knownOnlyFromAModel() {
    Project.of(JOBS)
        .jar(
            """
            package org.lib;
            public class Tenants {
              public static native void set(String id);
              public static native String get();
              public static native void clear();
            }
            """,
            FACADE)
        .model(
            """
            [binds-context tenant]
            org.lib.Tenants#set
            [reads-context tenant]
            org.lib.Tenants#get
            [clears-context tenant]
            org.lib.Tenants#clear
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void aHolderAloneIsNoFault() {
    Project.of(HOLDER, FACADE).assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void aHolderThatNothingCanClearIsReportedOnItsSet() {
    Project.of(
            """
            public class Tenants {
              private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();
              public static void set(String id) { CURRENT.set(id); } // finding
              public static String get() { return CURRENT.get(); }
            }
            """,
            "class Jobs { void run(Runnable job) { Tenants.set(\"a\"); job.run(); } }")
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void clearingAnotherHolderDoesNotHelp() {
    Project.of(
            """
            class Jobs {
              void run(Runnable job) {
                org.lib.Tenants.set("a"); // finding
                try { job.run(); } finally { org.lib.Users.clear(); }
              }
            }
            """)
        .jar(HOLDER, HOLDER.replace("Tenants", "Users"))
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void anInterceptorMayInheritItsCleanUpFromAJar() {
    String base =
        """
        package org.lib;
        import jakarta.servlet.http.*;
        public abstract class Clearing implements org.springframework.web.servlet.HandlerInterceptor {
          public void afterCompletion(HttpServletRequest q, HttpServletResponse r, Object h, Exception e) { Tenants.clear(); }
        }
        """;

    Project.of(
            """
            import jakarta.servlet.http.*;
            class Admitting extends org.lib.Clearing {
              public boolean preHandle(HttpServletRequest q, HttpServletResponse r, Object h) {
                org.lib.Tenants.set("a");
                return true;
              }
            }
            class Refusing extends org.lib.Clearing {
              public boolean preHandle(HttpServletRequest q, HttpServletResponse r, Object h) {
                org.lib.Tenants.set("a"); // finding
                return false;
              }
            }
            """)
        .jar(HOLDER, base)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17})
  void behindAStrategyInAJar(int release) {
    Project.of(JOBS)
        .jar(
            """
            package org.lib;
            public class Tenants {
              interface Strategy { void put(String id); String read(); void drop(); }
              private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();
              private static class PerThread implements Strategy {
                public void put(String id) { CURRENT.set(id); }
                public String read() { return CURRENT.get(); }
                public void drop() { CURRENT.remove(); }
              }
              private static Strategy strategy = new PerThread();
              public static void set(String id) { strategy.put(id); }
              public static String get() { return strategy.read(); }
              public static void clear() { strategy.drop(); }
            }
            """,
            FACADE)
        .release(release)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }

  @Test
  void setterThatAlsoFillsAThreadsMapLeavesTheRemovalToItsCaller() {
    Project.of(
            """
            class Orders {
              static class Values {
                private final ThreadLocal<Map<String, String>> map = ThreadLocal.withInitial(HashMap::new);
                void put(String key, String value) { map.get().put(key, value); }
              }
              static class Trace {
                private static final ThreadLocal<String> ID = new ThreadLocal<>();
                private static final Values VALUES = new Values();
                static void bind(String id) { ID.set(id); VALUES.put("id", id); }
                static void unbind() { ID.remove(); }
              }
              public void bare(String id, Runnable job) {
                Trace.bind(id); // finding: finally
                job.run();
                Trace.unbind();
              }
              public void guarded(String id, Runnable job) {
                Trace.bind(id);
                try { job.run(); } finally { Trace.unbind(); }
              }
            }
            """)
        .assertMarked(THREAD_LOCAL_WITHOUT_REMOVE);
  }
}
