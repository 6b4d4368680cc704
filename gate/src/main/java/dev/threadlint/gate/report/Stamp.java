package dev.threadlint.gate.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A checksum of plain data and of files. It walks the fields of records, so a field that is added
 * later cannot be forgotten; their own {@code toString} costs a cold JVM more than it would save.
 */
final class Stamp {
  private final CRC32 low = new CRC32();
  private final CRC32C high = new CRC32C();
  private final Map<Class<?>, Field[]> fields = new HashMap<>();

  private Stamp() {}

  static String ofData(Object value) {
    Stamp stamp = new Stamp();
    StringBuilder text = new StringBuilder();
    stamp.describe(value, text);
    stamp.add(text.toString().getBytes(UTF_8));
    return stamp.value();
  }

  static String ofFiles(List<Path> files) throws IOException {
    Stamp stamp = new Stamp();
    for (Path file : files) {
      stamp.add(Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[1]);
    }
    return stamp.value();
  }

  private String value() {
    return Long.toHexString((high.getValue() << 32) | low.getValue());
  }

  private void add(byte[] bytes) {
    low.update(bytes);
    high.update(bytes);
  }

  private void describe(@Nullable Object value, StringBuilder text) {
    if (value instanceof Record) {
      for (Field field : fieldsOf(value.getClass())) {
        try {
          describe(field.get(value), text);
        } catch (IllegalAccessException e) {
          throw new LinkageError(e.getMessage(), e);
        }
      }
    } else if (value instanceof List<?> list) {
      for (Object each : list) {
        describe(each, text);
      }
    } else {
      text.append(value);
    }
    text.append('\0');
  }

  private Field[] fieldsOf(Class<?> type) {
    Field[] known = fields.get(type);
    if (known == null) {
      known = type.getDeclaredFields();
      AccessibleObject.setAccessible(known, true);
      fields.put(type, known);
    }
    return known;
  }
}
