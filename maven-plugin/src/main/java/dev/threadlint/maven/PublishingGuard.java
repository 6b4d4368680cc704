package dev.threadlint.maven;

import java.util.function.Consumer;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.plugin.logging.Log;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Keeps a build that is bound to fail at its end from installing or deploying. That holds for the
 * later modules too, as they may bundle the faulty one.
 */
record PublishingGuard(Log log) implements Consumer<ExecutionEvent> {
  private static final String REASON = "the build has failed threadlint's check";

  /** Guards the rest of a build. */
  static void start(MavenSession session, Log log) {
    BuildEvents.subscribe(session, "publishing", new PublishingGuard(log));
  }

  @Override
  public void accept(ExecutionEvent event) {
    if (event.getType() != ExecutionEvent.Type.MojoStarted
        || !mayPublish(event.getMojoExecution())) {
      return;
    }
    MojoExecution goal = event.getMojoExecution();
    Xpp3Dom configuration = goal.getConfiguration();
    Xpp3Dom skip = configuration == null ? null : configuration.getChild("skip");
    if (isMavensOwn(goal) && skip != null && !publishesOtherModules(event)) {
      skip.setValue("true");
      goal.setConfiguration(configuration);
      // A cache would else take the goal for done.
      new BuildCache(event.getSession()).bar(event.getProject(), "publishing");
      log.warn(goal.getGoal() + " is skipped, as " + REASON);
    } else {
      BuildEvents.fail(
          new LifecycleExecutionException(
              goal, event.getProject(), new MojoFailureException("It is not run, as " + REASON)));
    }
  }

  /** What a goal on the command line does is unknown, as with {@code mvn package jib:build}. */
  static boolean mayPublish(MojoExecution goal) {
    return isMavensOwn(goal)
        || "install".equals(goal.getLifecyclePhase())
        || "deploy".equals(goal.getLifecyclePhase())
        || (goal.getSource() == MojoExecution.Source.CLI
            && !goal.getGroupId().equals("dev.threadlint"));
  }

  private static boolean isMavensOwn(MojoExecution goal) {
    return goal.getArtifactId().equals("maven-install-plugin")
        || goal.getArtifactId().equals("maven-deploy-plugin");
  }

  /** With {@code deployAtEnd}, the last module deploys the earlier ones even if it is skipped. */
  private static boolean publishesOtherModules(ExecutionEvent event) {
    MojoExecution goal = event.getMojoExecution();
    return new Configuration(
            goal.getConfiguration(),
            new PluginParameterExpressionEvaluator(event.getSession(), goal))
        .isOn(goal.getGoal() + "AtEnd", null);
  }
}
