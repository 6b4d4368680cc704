package dev.threadlint.checks.rules.context;

import static dev.threadlint.checks.catalog.RuleId.CONTEXT_LOST_IN_ASYNC;
import static dev.threadlint.checks.catalog.RuleId.INHERITABLE_CONTEXT_IN_POOL;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import dev.threadlint.checks.harness.Project;
import org.junit.jupiter.api.Test;

class ContextLostInAsyncTest {
  private static final String TENANTS =
      """
      public class Tenants {
        private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();
        public static void set(String id) { CURRENT.set(id); }
        public static String get() { return CURRENT.get(); }
        public static void clear() { CURRENT.remove(); }
      }
      """;
  private static final String DECORATOR =
      """
      class CarryTenant implements TaskDecorator {
        @Override public Runnable decorate(Runnable task) {
          String id = Tenants.get();
          return () -> { Tenants.set(id); try { task.run(); } finally { Tenants.clear(); } };
        }
      }
      """;

  @Test
  void followsAnExecutorToItsBean() {
    spring(
            TENANTS,
            DECORATOR,
            """
        @Configuration class Pools {
          @Bean Executor carrying() {
            ThreadPoolTaskExecutor pool = new ThreadPoolTaskExecutor();
            pool.setTaskDecorator(new CarryTenant());
            return pool;
          }
          @Bean Executor bare() { return new ThreadPoolTaskExecutor(); }
        }
        """,
            """
        @Service class Reports {
          @Autowired @Qualifier("carrying") Executor first;
          @Autowired Executor bare;
          @Async("carrying") public void carried() { Tenants.get(); }
          @Async("bare") public void lost() {
            Tenants.get(); // finding: 'CURRENT' is read in an @Async method
          }
          public void submit() {
            first.execute(() -> Tenants.get());
            first.execute(() -> RequestContextHolder.getRequestAttributes()); // finding: The request context
            bare.execute(() -> Tenants.get()); // finding: 'CURRENT' is read in a task
            bare.execute(new CarryTenant().decorate(() -> Tenants.get()));
          }
        }
        """)
        .assertMarked(CONTEXT_LOST_IN_ASYNC);
  }

  @Test
  void aDecoratorBeanServesTheDefaultExecutor() {
    spring(
            TENANTS,
            "@Component " + DECORATOR,
            "@Service class Reports { @Async public void send() { Tenants.get(); } }")
        .assertMarked(CONTEXT_LOST_IN_ASYNC);
  }

  @Test
  void findsTheReadInATaskClassAndInAJar() {
    Project.of(
            """
        class Export implements Runnable {
          @Override public void run() {
            Tenants.get(); // finding
          }
        }
        """,
            "class Exports { void start(Executor pool) { pool.execute(new Export()); } }")
        .jar(TENANTS)
        .assertMarked(CONTEXT_LOST_IN_ASYNC);
  }

  @Test
  void copyingTheValueInsideTheTaskIsTooLate() {
    Project.of(
            TENANTS,
            """
        class Exports {
          void start(Executor pool) {
            pool.execute(() -> Tenants.set(Tenants.get())); // finding
          }
        }
        """)
        .assertMarked(CONTEXT_LOST_IN_ASYNC);
  }

  @Test
  void anInheritedValueIsTheOtherRulesFault() {
    Project.of(
            """
        class Users {
          static final ThreadLocal<String> USER = new InheritableThreadLocal<>(); // finding: 'USER' is inherited
          static void set(String name) { USER.set(name); }
          void start(Executor pool) { pool.execute(() -> USER.get()); }
        }
        """)
        .assertMarked(CONTEXT_LOST_IN_ASYNC, INHERITABLE_CONTEXT_IN_POOL);
  }
}
