package dev.threadlint.checks.rules.fixes;

import static com.google.common.truth.Truth.assertThat;
import static dev.threadlint.checks.catalog.RuleId.PERMIT_NOT_RELEASED;
import static dev.threadlint.checks.catalog.RuleId.THREAD_LOCAL_WITHOUT_REMOVE;
import static dev.threadlint.checks.catalog.RuleId.UNLOCK_OUTSIDE_FINALLY;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.harness.Build;
import dev.threadlint.checks.harness.Project;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a program before and after its fixes, on both of its branches and with a failure. */
class FixedProgramsTest {
  private static final String PROGRAM =
      """
      public class Stock implements BiFunction<Boolean, Boolean, String> {
        private final ReentrantLock lock = new ReentrantLock(), other = new ReentrantLock();
        private final ReentrantReadWriteLock both = new ReentrantReadWriteLock();
        private final StampedLock stamped = new StampedLock();
        private final Semaphore slots = new Semaphore(2);
        private final ThreadLocal<String> user = new ThreadLocal<>();
        private final ThreadLocal<String> initial = ThreadLocal.withInitial(() -> "admin");
        private final ThreadLocal<String> subclass = new ThreadLocal<>() {
          @Override protected String initialValue() { return "admin"; }
        };
        private final StringBuilder seen = new StringBuilder();
        private String item = "field";

        public String take(boolean early, Runnable work) throws Exception {
          %s
        }

        %s

        @Override
        public String apply(Boolean early, Boolean fails) {
          String result;
          try {
            result = take(early, () -> {
              seen.append(state());
              if (fails) throw new IllegalStateException();
            });
          } catch (Exception e) {
            result = e.getClass().getSimpleName();
          }
          return seen + " gives " + result + " and leaves " + state();
        }

        private String state() {
          return Arrays.asList(lock.isLocked(), other.isLocked(), both.isWriteLocked(),
              stamped.isWriteLocked(), slots.availablePermits(), user.get(), initial.get(),
              subclass.get()).toString();
        }
      }
      """;

  private static final String NOTHING_HELD =
      "gives IllegalStateException and leaves [false, false, false, false, 2, null, admin, admin]";

  static Stream<Arguments> fixed() {
    return Stream.of(
        lock("lock.lock();|work.run();|lock.unlock();|return item;"),
        lock("lock.lock(); work.run(); lock.unlock(); return item;"),
        lock("lock.lock(); work.run(); String item = \"x\"; lock.unlock(); return item;"),
        lock("lock.lock();|work.run();|String item = \"x\";|lock.unlock(); // Done.|return item;"),
        lock("lock.lock();|other.lock();|work.run();|other.unlock();|lock.unlock();|return item;"),
        lock(
            "lock.lock();|work.run();|lock.unlock();|lock.lock();|work.run();|lock.unlock();|return item;"),
        lock("if (lock.tryLock()) {|work.run();|lock.unlock();|}|return item;"),
        lock("both.writeLock().lock();|work.run();|both.writeLock().unlock();|return item;"),
        lock(
            "long stamp = stamped.writeLock();|work.run();|stamped.unlockWrite(stamp);|return item;"),
        lock(
            "lock.lock();|while (true) { work.run(); if (early) break; else break; }|lock.unlock();|return item;"),
        lock(
            "lock.lock();|Runnable job = () -> { if (early) return; };|work.run();|lock.unlock();|return item;"),
        lock(
            "lock.lock();|item = \"\"\"|  a||    b|\"\"\";|work.run();|lock.unlock();|return item;"),
        lock(
            "Runnable job = () -> {|lock.lock();|work.run();|lock.unlock();|};|job.run();|return item;"),
        arguments(
            PERMIT_NOT_RELEASED, "slots.acquire();|work.run();|slots.release();|return item;", ""),
        local("user.set(\"ann\");|work.run();|user.remove();|return item;", ""),
        local("user.set(\"ann\");|work.run();|user.set(null);|return item;", ""),
        local(
            "String old = user.get();|user.set(\"ann\");|work.run();|user.set(old);|return item;",
            ""),
        local(
            "user.set(\"ann\");|work.run();|clear();|return item;",
            "void clear() { user.remove(); }"),
        local(
            "user.set(\"ann\");|try { work.run(); } finally { user.set(null); }|return item;", ""));
  }

  /** Each with the rewrite that suggests itself. */
  static Stream<Arguments> refused() {
    return Stream.of(
        arguments(
            UNLOCK_OUTSIDE_FINALLY,
            "lock.lock();|if (early) return item;|work.run();|lock.unlock();|return item;",
            "lock.lock();|try { if (early) return item; work.run(); } finally { lock.unlock(); }|return item;",
            ""),
        arguments(
            UNLOCK_OUTSIDE_FINALLY,
            "do {|lock.lock();|if (early) break;|work.run();|lock.unlock();|} while (false);|return item;",
            "do {|lock.lock();|try { if (early) break; work.run(); } finally { lock.unlock(); }|} while (false);|return item;",
            ""),
        arguments(
            UNLOCK_OUTSIDE_FINALLY,
            "lock.lock();|String item = \"x\";|work.run();|lock.unlock();|return item + 1;",
            "lock.lock();|try { String item = \"x\"; work.run(); } finally { lock.unlock(); }|return item + 1;",
            ""),
        arguments(
            UNLOCK_OUTSIDE_FINALLY,
            "Object any = \"x\";|lock.lock();|if (!(any instanceof String item)) throw new Error();|lock.unlock();|return item + 1;",
            "Object any = \"x\";|lock.lock();|try { if (!(any instanceof String item)) throw new Error(); } finally { lock.unlock(); }|return item + 1;",
            ""),
        arguments(
            UNLOCK_OUTSIDE_FINALLY,
            "try {|lock.lock();|work.run();|lock.unlock();|} catch (RuntimeException e) { lock.unlock(); }|return item;",
            "try {|lock.lock();|try { work.run(); } finally { lock.unlock(); }|} catch (RuntimeException e) { lock.unlock(); }|return item;",
            ""),
        arguments(
            UNLOCK_OUTSIDE_FINALLY,
            "try { inner(work); } catch (RuntimeException e) { lock.unlock(); }|return item;#lock.lock(); work.run(); lock.unlock();",
            "try { inner(work); } catch (RuntimeException e) { lock.unlock(); }|return item;#lock.lock(); try { work.run(); } finally { lock.unlock(); }",
            ""),
        arguments(
            THREAD_LOCAL_WITHOUT_REMOVE,
            "user.set(\"ann\");|work.run();|if (early) return item;|user.remove();|return item;",
            "user.set(\"ann\");|try { work.run(); if (early) return item; } finally { user.remove(); }|return item;",
            ""),
        arguments(
            THREAD_LOCAL_WITHOUT_REMOVE,
            "try {|user.set(\"ann\");|work.run();|user.remove();|} catch (RuntimeException e) { return user.get(); }|return item;",
            "try {|user.set(\"ann\");|try { work.run(); } finally { user.remove(); }|} catch (RuntimeException e) { return user.get(); }|return item;",
            ""),
        arguments(
            THREAD_LOCAL_WITHOUT_REMOVE,
            "user.set(\"ann\");|work.run();|commit();|return item;",
            "user.set(\"ann\");|try { work.run(); } finally { commit(); }|return item;",
            "void commit() { seen.append(\"committed\"); user.remove(); }"),
        arguments(
            THREAD_LOCAL_WITHOUT_REMOVE,
            "initial.set(\"ann\");|try { work.run(); } finally { initial.set(null); }|return item;",
            "initial.set(\"ann\");|try { work.run(); } finally { initial.remove(); }|return item;",
            ""),
        arguments(
            THREAD_LOCAL_WITHOUT_REMOVE,
            "subclass.set(\"ann\");|try { work.run(); } finally { subclass.set(null); }|return item;",
            "subclass.set(\"ann\");|try { work.run(); } finally { subclass.remove(); }|return item;",
            ""));
  }

  @ParameterizedTest
  @MethodSource("fixed")
  void aFixKeepsTheNormalPathsAndMendsTheFailure(RuleId rule, String lines, String members)
      throws Exception {
    String before = program(lines, members);
    String after = Project.of(before).fixed(rule);
    List<String> outcomes = outcomes(after);

    assertThat(after).isNotEqualTo(before);
    assertThat(Project.of(after).findings(rule)).isEmpty();
    assertThat(outcomes.subList(0, 2)).isEqualTo(outcomes(before).subList(0, 2));
    assertThat(outcomes.get(2)).endsWith(NOTHING_HELD);
  }

  @ParameterizedTest
  @MethodSource("refused")
  void noFixIsOfferedWhereTheRewriteWouldDoSomethingElse(
      RuleId rule, String lines, String rewritten, String members) throws Exception {
    String before = program(lines, members);

    assertThat(Project.of(before).findings(rule)).isNotEmpty();
    assertThat(Project.of(before).fixed(rule)).isEqualTo(before);
    assertThat(effects(program(rewritten, members))).isNotEqualTo(effects(before));
  }

  /** All but what a failure leaves held, which is a fix's to change. */
  private static List<String> effects(String program) throws Exception {
    List<String> outcomes = outcomes(program);
    outcomes.set(2, outcomes.get(2).replaceFirst(" and leaves.*", ""));
    return outcomes;
  }

  private static Arguments lock(String lines) {
    return arguments(UNLOCK_OUTSIDE_FINALLY, lines, "");
  }

  private static Arguments local(String lines, String members) {
    return arguments(THREAD_LOCAL_WITHOUT_REMOVE, lines, members);
  }

  /** A bar ends a line. What follows a hash is the body of a method {@code inner}. */
  private static String program(String lines, String members) {
    return PROGRAM.formatted(
        lines.replace("|", "\n    ").replace("#", "\n  }\n  void inner(Runnable work) {\n    "),
        members);
  }

  /** What the program does on its late branch, on its early one, and when its work fails. */
  @SuppressWarnings("unchecked")
  private static List<String> outcomes(String program) throws Exception {
    try (Build build = new Build(List.of())) {
      build.compile(Project.sources(program));
      try (URLClassLoader loader =
          new URLClassLoader(new URL[] {build.classes().toUri().toURL()})) {
        List<String> outcomes = new ArrayList<>();
        for (int run = 0; run < 3; run++) {
          Object stock = loader.loadClass("shop.Stock").getConstructor().newInstance();
          outcomes.add(((BiFunction<Boolean, Boolean, String>) stock).apply(run == 1, run == 2));
        }
        return outcomes;
      }
    }
  }
}
