package dev.threadlint.maven;

import dev.threadlint.gate.goal.SharedValues;
import java.io.Serializable;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/** Values that all modules of a Maven build share, in the order of their keys. */
final class SessionMap<T extends Serializable> extends SharedValues<T> {
  SessionMap(MavenSession session, String name, Class<T> type) {
    super(map(session, "dev.threadlint." + name), type);
  }

  @SuppressWarnings("unchecked") // Only this method stores anything under the key.
  private static Map<String, Object> map(MavenSession session, String key) {
    SessionData data = session.getRepositorySession().getData();
    data.set(key, null, new ConcurrentSkipListMap<String, Object>());
    return (Map<String, Object>) data.get(key);
  }
}
