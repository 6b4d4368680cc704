package dev.threadlint.maven;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.apache.maven.execution.AbstractExecutionListener;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.eclipse.aether.SessionData;

/**
 * Tells subscribers of a build's progress. Maven's own hooks for this would need {@code
 * <extensions>true</extensions>} in the user's POM, so this class wraps the listener that prints
 * Maven's log.
 */
final class BuildEvents implements ExecutionListener {
  private static final String KEY = "dev.threadlint.subscribers";

  private final ExecutionListener log;
  private final Map<String, Consumer<ExecutionEvent>> subscribers;

  private BuildEvents(ExecutionListener log, Map<String, Consumer<ExecutionEvent>> subscribers) {
    this.log = log;
    this.subscribers = subscribers;
  }

  /**
   * Adds a subscriber, unless there is one of that name. It hears of goals that start or succeed,
   * and of the end of modules and of the build, on the thread that builds them.
   */
  static void subscribe(MavenSession session, String name, Consumer<ExecutionEvent> subscriber) {
    subscribers(session).putIfAbsent(name, subscriber);
  }

  /** Removes a subscriber, and returns whether there was one. */
  static boolean unsubscribe(MavenSession session, String name) {
    return subscribers(session).remove(name) != null;
  }

  /**
   * Lets a subscriber fail its module as a goal would. Maven catches this exception around the
   * listener too, though the listener's methods do not declare it; an unchecked one would be called
   * an internal error and halt all modules.
   */
  @SuppressWarnings("unchecked") // The cast is erased, which is the point.
  static <E extends Exception> void fail(LifecycleExecutionException failure) throws E {
    throw (E) failure;
  }

  @SuppressWarnings("unchecked") // Only this method stores anything under the key.
  private static Map<String, Consumer<ExecutionEvent>> subscribers(MavenSession session) {
    SessionData data = session.getRepositorySession().getData();
    Map<String, Consumer<ExecutionEvent>> first = new ConcurrentSkipListMap<>();
    MavenExecutionRequest request = session.getRequest();
    synchronized (request) {
      if (data.set(KEY, null, first)) {
        ExecutionListener log =
            Objects.requireNonNullElse(
                request.getExecutionListener(), new AbstractExecutionListener());
        request.setExecutionListener(new BuildEvents(log, first));
      }
    }
    return (Map<String, Consumer<ExecutionEvent>>) data.get(KEY);
  }

  private void tell(ExecutionEvent event) {
    for (Consumer<ExecutionEvent> subscriber : subscribers.values()) {
      subscriber.accept(event);
    }
  }

  @Override
  public void sessionEnded(ExecutionEvent event) {
    tell(event);
    log.sessionEnded(event);
  }

  @Override
  public void projectSucceeded(ExecutionEvent event) {
    tell(event);
    log.projectSucceeded(event);
  }

  @Override
  public void projectFailed(ExecutionEvent event) {
    tell(event);
    log.projectFailed(event);
  }

  @Override
  public void forkedProjectSucceeded(ExecutionEvent event) {
    tell(event);
    log.forkedProjectSucceeded(event);
  }

  @Override
  public void mojoStarted(ExecutionEvent event) {
    tell(event);
    log.mojoStarted(event);
  }

  @Override
  public void mojoSucceeded(ExecutionEvent event) {
    log.mojoSucceeded(event);
    tell(event);
  }

  @Override
  public void projectDiscoveryStarted(ExecutionEvent event) {
    log.projectDiscoveryStarted(event);
  }

  @Override
  public void sessionStarted(ExecutionEvent event) {
    log.sessionStarted(event);
  }

  @Override
  public void projectSkipped(ExecutionEvent event) {
    log.projectSkipped(event);
  }

  @Override
  public void projectStarted(ExecutionEvent event) {
    log.projectStarted(event);
  }

  @Override
  public void mojoSkipped(ExecutionEvent event) {
    log.mojoSkipped(event);
  }

  @Override
  public void mojoFailed(ExecutionEvent event) {
    log.mojoFailed(event);
  }

  @Override
  public void forkStarted(ExecutionEvent event) {
    log.forkStarted(event);
  }

  @Override
  public void forkSucceeded(ExecutionEvent event) {
    log.forkSucceeded(event);
  }

  @Override
  public void forkFailed(ExecutionEvent event) {
    log.forkFailed(event);
  }

  @Override
  public void forkedProjectStarted(ExecutionEvent event) {
    log.forkedProjectStarted(event);
  }

  @Override
  public void forkedProjectFailed(ExecutionEvent event) {
    log.forkedProjectFailed(event);
  }
}
