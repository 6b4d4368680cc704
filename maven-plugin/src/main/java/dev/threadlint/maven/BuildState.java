package dev.threadlint.maven;

import dev.threadlint.gate.request.Request;
import dev.threadlint.gate.request.Scope;
import dev.threadlint.gate.worker.WorkerCommand;
import dev.threadlint.gate.worker.Workers;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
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

  /** The build's workers, which end with it. */
  Workers workers(WorkerCommand command, Log log) {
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
    return new Workers(command, pool);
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

  /** The fingerprints of the class folders that were read as dependencies, by path. */
  Map<String, Long> folderFingerprints() {
    return shared("folders");
  }

  /** Notes where the up-to-date classes of a module are, now that it is analysed. */
  void analysed(Request request) {
    Map<String, String> overlays = shared("overlays");
    if (Files.exists(request.overlay())) {
      overlays.put(request.classes(), request.overlay().toString());
    } else {
      overlays.remove(request.classes());
    }
  }

  /** The entries that exist, with its overlay in place of each class folder that is out of date. */
  List<String> upToDate(List<File> classPath) {
    Map<String, String> overlays = shared("overlays");
    List<String> entries = new ArrayList<>();
    for (File entry : classPath) {
      if (entry.exists()) {
        entries.add(overlays.getOrDefault(entry.getPath(), entry.getPath()));
      }
    }
    return entries;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Each name has one type.
  private <K, V> ConcurrentMap<K, V> shared(String name) {
    String key = "dev.threadlint." + name;
    data.set(key, null, new ConcurrentHashMap<K, V>());
    return (ConcurrentMap<K, V>) data.get(key);
  }
}
