package dev.threadlint.maven;

import dev.threadlint.gate.Gate;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.worker.Workers;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.SessionData;

/** What the analyses of one build share. It is all JDK types, as modules may not share ours. */
final class BuildState {
  private final MavenSession session;
  private final SessionData data;

  BuildState(MavenSession session) {
    this.session = session;
    this.data = session.getRepositorySession().getData();
  }

  /** The gate's share of the state. Its workers end with the build. */
  Gate.Build forGate(Log log) {
    ConcurrentMap<Long, Deque<Closeable>> pool = shared("workers");
    if (data.set("dev.threadlint.workers.ending", null, true)) {
      SessionEnd.run(
          session,
          () -> {
            try {
              Workers.endAll(pool);
            } catch (IOException e) {
              log.debug("A worker had ended already", e);
            }
          });
    }
    return new Gate.Build(pool, shared("fingerprints"), shared("analysed"), shared("siblings"));
  }

  /**
   * Dismisses the workers if no analysis is likely to follow this one. One that does gets a new
   * worker.
   */
  void dismissWorkersAfter(MavenProject module, Scope scope) {
    List<MavenProject> modules = session.getProjects();
    if (!session.isParallel()
        && module.equals(modules.get(modules.size() - 1))
        && (scope == Scope.TEST || !checksTests(module))) {
      Workers.dismissAll(shared("workers"));
    }
  }

  private boolean checksTests(MavenProject module) {
    List<String> goals = new ArrayList<>(session.getGoals());
    for (Plugin plugin : module.getBuildPlugins()) {
      for (PluginExecution execution : plugin.getExecutions()) {
        goals.addAll(execution.getGoals());
      }
    }
    return goals.toString().contains("testCheck");
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Each name has one type.
  private <K, V> ConcurrentMap<K, V> shared(String name) {
    String key = "dev.threadlint." + name;
    data.set(key, null, new ConcurrentHashMap<K, V>());
    return (ConcurrentMap<K, V>) data.get(key);
  }
}
