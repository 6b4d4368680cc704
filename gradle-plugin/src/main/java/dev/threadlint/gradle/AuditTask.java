package dev.threadlint.gradle;

import dev.threadlint.gate.goal.Audit;
import dev.threadlint.gate.goal.SharedValues;
import dev.threadlint.gate.verdict.Part;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.UntrackedTask;

/** Reports where the runtime dependencies block under a monitor, which pins a virtual thread. */
@UntrackedTask(because = "It is run to be read, and the gate keeps the result for each jar")
public abstract class AuditTask extends AnalysingTask {
  /** The classes of the main sources, and all that they run with. */
  @Classpath
  public abstract ConfigurableFileCollection getRuntimeClassPath();

  /** Which of those are libraries. */
  @Internal
  public abstract Property<RuntimeJars> getJars();

  /** Audits the project. */
  @TaskAction
  public void audit() throws IOException {
    ProjectFacts facts = getFacts().get();
    SourceSetInputs main = getSourceSets().get().get(0);
    Audit audit =
        new Audit(
            build(),
            PluginJar.version(),
            getSettings().getFailOn().getOrElse(Audit.FAIL_ON),
            getSettings().getShowNotes().get().toString());
    List<File> classPath = new ArrayList<>(getRuntimeClassPath().getFiles());
    classPath.remove(main.compiler.output);
    Part part = facts.part(main);
    Audit.Result result =
        audit.run(
            module(List.of(main), false),
            part,
            () -> getJars().get().sort(classPath),
            facts.buildFolder.toPath());

    SharedValues<Audit.Result> results = shared().values("audits", Audit.Result.class);
    results.put(part.sortKey(), result);
    if (!facts.buildFolder.equals(facts.merged)) {
      shared()
          .atEnd()
          .putIfAbsent("audit", () -> audit.merge(results.values(), facts.merged.toPath()));
    }
    CheckTask.enforce(result.outcomes(), result.cause());
  }
}
