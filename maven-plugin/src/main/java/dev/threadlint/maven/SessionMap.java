package dev.threadlint.maven;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;
import org.jspecify.annotations.Nullable;

/**
 * Values that all modules of a build share, in the order of their keys. Modules can load the plugin
 * through different class loaders, so a value that another one put is copied into this one's class.
 */
final class SessionMap<T extends Serializable> {
  private final Map<String, Object> values;
  private final Class<T> type;

  @SuppressWarnings("unchecked") // Only this constructor stores anything under the name.
  SessionMap(MavenSession session, String name, Class<T> type) {
    SessionData data = session.getRepositorySession().getData();
    String key = "dev.threadlint." + name;
    data.set(key, null, new ConcurrentSkipListMap<String, Object>());
    this.values = (Map<String, Object>) data.get(key);
    this.type = type;
  }

  void put(String key, T value) {
    values.put(key, value);
  }

  @Nullable T get(String key) {
    Object value = values.get(key);
    return value == null ? null : adopt(value);
  }

  List<T> values() {
    List<T> all = new ArrayList<>();
    for (Object value : values.values()) {
      all.add(adopt(value));
    }
    return all;
  }

  @SuppressWarnings("BanSerializableRead") // The bytes never leave this method.
  private T adopt(Object value) {
    if (type.isInstance(value)) {
      return type.cast(value);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
      out.flush();
      return type.cast(
          new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("All modules must use the same version of threadlint", e);
    }
  }
}
