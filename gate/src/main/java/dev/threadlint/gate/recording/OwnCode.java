package dev.threadlint.gate.recording;

import dev.threadlint.checks.catalog.Level;
import dev.threadlint.checks.catalog.RuleId;
import dev.threadlint.gate.checkout.Repository;
import dev.threadlint.gate.result.AnalysisException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Tells the user's frames from those of libraries, over all modules of a build. */
final class OwnCode implements AutoCloseable {
  private final List<ModuleCode> modules = new ArrayList<>();
  private final Map<String, Optional<OwnFile>> byType = new HashMap<>();
  private final SortedSet<String> notices = new TreeSet<>();

  OwnCode(List<RecordedModule> recorded, Repository repository) throws AnalysisException {
    for (RecordedModule module : recorded) {
      modules.add(new ModuleCode(module, repository, notices));
    }
  }

  /** The file of a frame; null if it is none of the user's. */
  @Nullable OwnFile fileOf(Frame frame) throws IOException, AnalysisException {
    Optional<OwnFile> known = byType.get(frame.type());
    if (known == null) {
      OwnFile best = null;
      for (ModuleCode module : frame.inJdk() ? List.<ModuleCode>of() : modules) {
        // A module may hold a copy of another's classes.
        OwnFile file = best == null || best.text() == null ? module.fileOf(frame) : null;
        best = file != null ? file : best;
      }
      known = Optional.ofNullable(best);
      byType.put(frame.type(), known);
    }
    return known.orElse(null);
  }

  /** The index of the user's innermost frame, a source line before others; -1 if there is none. */
  int nearestIn(Stack stack) throws IOException, AnalysisException {
    int sourceless = -1;
    for (int i = 0; i < stack.frames().size(); i++) {
      Frame frame = stack.frames().get(i);
      OwnFile file = fileOf(frame);
      if (file != null && file.text() != null && frame.line() > 0) {
        return i;
      }
      sourceless = file != null && sourceless < 0 ? i : sourceless;
    }
    return sourceless;
  }

  /** The rule's level for events outside the user's code: that of the first module. */
  Level level() {
    return modules.isEmpty() ? RuleId.PINNED_VIRTUAL_THREAD.level() : modules.get(0).level();
  }

  /** What could not be found out. */
  List<String> notices() {
    return List.copyOf(notices);
  }

  @Override
  public void close() {
    modules.forEach(ModuleCode::close);
  }
}
