package dev.threadlint.checks.rules.state;

import static com.google.common.truth.Truth.assertThat;

import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.checks.finding.Finding;
import dev.threadlint.checks.harness.Project;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Users' baselines hold these members and subjects, and their reports these places. */
class BaselineKeysTest {
  @Test
  void placesMembersAndSubjectsStayAsTheyAre() {
    Project project =
        Project.of(
            """
            class Keys {
              volatile int ticks;
              Object lock = new Object();
              List<String> names;
              Map<String, Long> ids;
              @javax.annotation.concurrent.GuardedBy("this") int size;
              @javax.annotation.concurrent.GuardedBy("this") void grow() {}
              void update() { this.ticks += 2; }
              void swap(Keys other) { synchronized (other.lock) { lock = new Object(); } }
              void pause() throws Exception { lock.wait(); }
              void generic() { synchronized (ids.get("a")) {} }
              void local(long id) { Long box = id; synchronized (box) { box.notify(); } }
              void cast(Object[] all) { synchronized ((Long) all[0]) {} }
              void guarded(Keys other) { ++size; other.size = size; other.grow(); }
              Runnable reference() { return this::grow; }
              void field() {
                if (null == this.names) { synchronized (this) { if (names == null) names = new Vector<>(); } }
              }
              void copy() {
                List<String> seen = names;
                if (seen == null) { synchronized (this) { seen = names; if (seen == null) names = new Vector<>(); } }
              }
            }
            """);
    RuleId[] rules =
        Stream.of(RuleId.values())
            .filter(rule -> !rule.namesakes().isEmpty())
            .toArray(RuleId[]::new);

    assertThat(project.findings(rules).stream().map(BaselineKeysTest::describe))
        .containsExactly(
            "8:19 NonAtomicVolatileUpdate shop.Keys#update() ticks",
            "9:40 SynchronizeOnNonFinalField shop.Keys#swap(Keys) lock",
            "10:40 WaitNotInLoop shop.Keys#pause() wait",
            "11:20 LockOnBoxedPrimitive shop.Keys#generic() get",
            "12:40 LockOnBoxedPrimitive shop.Keys#local(long) box",
            "12:61 LockOnBoxedPrimitive shop.Keys#local(long) notify",
            "13:29 LockOnBoxedPrimitive shop.Keys#cast(Object[]) all",
            "14:32 GuardedBy shop.Keys#guarded(Keys) size",
            "14:38 GuardedBy shop.Keys#guarded(Keys) size",
            "14:51 GuardedBy shop.Keys#guarded(Keys) size",
            "14:57 GuardedBy shop.Keys#guarded(Keys) grow",
            "15:39 GuardedBy shop.Keys#reference() grow",
            "17:5 DoubleCheckedLocking shop.Keys#field() names",
            "21:5 DoubleCheckedLocking shop.Keys#copy() seen");
  }

  private static String describe(Finding finding) {
    return "%d:%d %s %s %s"
        .formatted(
            finding.location().line(),
            finding.location().column(),
            finding.rule().ruleName(),
            finding.member(),
            finding.subject());
  }
}
