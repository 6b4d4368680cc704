package dev.threadlint.gradle;

import javax.inject.Inject;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.plugins.JavaBasePlugin;
import org.gradle.build.event.BuildEventsListenerRegistry;

/** The plugin {@code dev.threadlint}. Like a parent POM, a project hands it on to those below. */
public class ThreadlintPlugin implements Plugin<Project> {
  private final BuildEventsListenerRegistry events;

  /** Gradle makes it. */
  @Inject
  public ThreadlintPlugin(BuildEventsListenerRegistry events) {
    this.events = events;
  }

  @Override
  public void apply(Project project) {
    ThreadlintExtension settings =
        project.getExtensions().create("threadlint", ThreadlintExtension.class);
    Project parent = project.getParent();
    ThreadlintExtension inherited =
        parent == null ? null : parent.getExtensions().findByType(ThreadlintExtension.class);
    if (inherited == null) {
      settings.useDefaults();
    } else {
      settings.follow(inherited);
    }
    ProjectTasks tasks = new ProjectTasks(project, settings, ThreadlintService.of(project, events));
    tasks.addExplain();
    tasks.addRecording();
    project.getPlugins().withType(JavaBasePlugin.class, java -> tasks.addForJava());
    for (Project child : project.getChildProjects().values()) {
      child.getPluginManager().apply(ThreadlintPlugin.class);
    }
  }
}
