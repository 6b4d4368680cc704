package dev.threadlint.checks.rules.sharing;

import dev.threadlint.checks.analysis.threads.Runner;
import dev.threadlint.checks.analysis.threads.Tasks;
import dev.threadlint.checks.analysis.threads.Threads;
import dev.threadlint.checks.facts.Body;
import dev.threadlint.checks.facts.MethodInfo;
import dev.threadlint.checks.facts.Names;
import dev.threadlint.checks.facts.Step;
import dev.threadlint.checks.facts.Value;
import dev.threadlint.checks.finding.Evidence;
import dev.threadlint.checks.program.Program;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which threads make one store to a loop's flag. */
final class FlagSetting {
  private final Program program;
  private final FlagLoop loop;
  private final List<Runner> ways;
  private boolean byLoop;
  private boolean nearLoop;

  FlagSetting(Program program, FlagLoop loop, Step write) {
    this.program = program;
    this.loop = loop;
    Value object = ((Value.Field) write.operands().get(0)).base();
    this.ways = Threads.of(program).of(write, object, this::isOfLoop);
  }

  private boolean isOfLoop(Step step, @Nullable Value object) {
    if (loop.rounds().contains(step)) {
      nearLoop = true;
      byLoop |= Objects.equals(object, loop.flag().base());
    }
    MethodInfo method = step.body().method();
    return step.body().equals(loop.read().body())
        || (!step.body().isLambda() && method.isInitialiser() && method.isStatic());
  }

  /** Whether the loop's own thread makes it, in one of its rounds. */
  boolean isByLoop() {
    return byLoop;
  }

  boolean isByOthers() {
    return !ways.isEmpty();
  }

  /** A callback that sets the flag may be one that the loop itself runs. */
  Evidence secondThread() {
    Runner own = Threads.of(program).busiest(loop.read());
    boolean inTask =
        own != null
            && Tasks.of(program).isTask(own.entry())
            && Names.topLevel(own.entry().method().owner().name())
                .equals(Names.topLevel(loop.read().body().method().owner().name()));
    if (loop.onlyWaits(program)) {
      return Evidence.SHOWN;
    }
    boolean shown = false;
    for (Runner way : ways) {
      if (way.cutShort()) {
        return Evidence.suspected("its setter has many callers, of which the loop may be one");
      }
      Body entry = way.entry();
      shown |=
          switch (way.kind()) {
            case ONE_TASK ->
                (inTask || !nearLoop) && (own == null || !own.thread().equals(way.thread()));
            case UNKNOWN ->
                inTask && !entry.isLambda() && !Names.isLocal(entry.method().owner().name());
            default -> inTask || !nearLoop;
          };
    }
    return Evidence.shownIf(shown, "nothing shows that another thread sets it");
  }
}
