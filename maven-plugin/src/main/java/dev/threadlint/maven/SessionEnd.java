package dev.threadlint.maven;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Objects;
import org.apache.maven.execution.AbstractExecutionListener;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenSession;
import org.jspecify.annotations.Nullable;

/**
 * Runs an action after a build's last module and before Maven's summary, also when modules failed
 * or were skipped. Maven's own hook for this would need {@code <extensions>true</extensions>} in
 * the user's POM, so this class wraps the listener that Maven tells of the build's progress.
 */
final class SessionEnd implements InvocationHandler {
  private final ExecutionListener wrapped;
  private final Runnable action;

  private SessionEnd(ExecutionListener wrapped, Runnable action) {
    this.wrapped = wrapped;
    this.action = action;
  }

  static void run(MavenSession session, Runnable action) {
    synchronized (session.getRequest()) {
      wrap(session, action);
    }
  }

  private static void wrap(MavenSession session, Runnable action) {
    ExecutionListener wrapped =
        Objects.requireNonNullElseGet(
            session.getRequest().getExecutionListener(), AbstractExecutionListener::new);
    Object wrapper =
        Proxy.newProxyInstance(
            ExecutionListener.class.getClassLoader(),
            new Class<?>[] {ExecutionListener.class},
            new SessionEnd(wrapped, action));
    session.getRequest().setExecutionListener((ExecutionListener) wrapper);
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    if (method.getName().equals("sessionEnded")) {
      action.run();
    }
    try {
      return method.invoke(wrapped, arguments);
    } catch (InvocationTargetException e) {
      throw Objects.requireNonNullElse(e.getCause(), e);
    }
  }
}
