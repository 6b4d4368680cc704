package dev.threadlint.gate.files;

import com.google.gson.Gson;

/** Writes and reads the plain records that go into the cache and to the worker. */
public final class Json {
  private static final Gson GSON = new Gson();

  private Json() {}

  /** Does ahead of time what the first value of a type would have to wait for. */
  public static void prepare(Class<?> type) {
    var unused = GSON.getAdapter(type);
  }

  /** The value as one line. */
  public static String write(Object value) {
    return GSON.toJson(value);
  }

  /** The value that {@link #write} was given. */
  public static <T> T read(String json, Class<T> type) {
    return GSON.fromJson(json, type);
  }
}
