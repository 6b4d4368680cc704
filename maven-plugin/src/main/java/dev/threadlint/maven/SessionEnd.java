package dev.threadlint.maven;

import java.util.function.Consumer;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.MavenSession;

/**
 * Runs an action after a build's last module and before Maven's summary, also when modules failed
 * or were skipped.
 */
record SessionEnd(Runnable action) implements Consumer<ExecutionEvent> {
  /** Arranges for the action. Of several of one class, only the first runs. */
  static void run(MavenSession session, Runnable action) {
    BuildEvents.subscribe(session, "end " + action.getClass().getName(), new SessionEnd(action));
  }

  @Override
  public void accept(ExecutionEvent event) {
    if (event.getType() == ExecutionEvent.Type.SessionEnded) {
      action.run();
    }
  }
}
