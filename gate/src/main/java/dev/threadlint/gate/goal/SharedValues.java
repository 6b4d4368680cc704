package dev.threadlint.gate.goal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values that all modules of a build share. Modules can load the plugin through different class
 * loaders, so a value that another one put is copied into this one's class.
 */
public class SharedValues<T extends Serializable> {
  private final Map<String, Object> values;
  private final Class<T> type;

  /** A view of a map that the build tool keeps. */
  public SharedValues(Map<String, Object> values, Class<T> type) {
    this.values = values;
    this.type = type;
  }

  public final void put(String key, T value) {
    values.put(key, value);
  }

  public final @Nullable T get(String key) {
    Object value = values.get(key);
    return value == null ? null : adopt(value);
  }

  public final List<T> values() {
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
