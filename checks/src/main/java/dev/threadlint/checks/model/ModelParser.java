package dev.threadlint.checks.model;

import dev.threadlint.checks.catalog.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the text of one model file. */
final class ModelParser {
  private static final Map<String, String> PRIMITIVES =
      Map.of(
          "boolean", "Z", "byte", "B", "char", "C", "short", "S", "int", "I", "long", "J", "float",
          "F", "double", "D");

  private final String file;
  private final List<Entry> entries = new ArrayList<>();
  private int number;
  private @Nullable Role role;
  private String label = "";

  private ModelParser(String file) {
    this.file = file;
  }

  static List<Entry> parse(String file, String text) {
    ModelParser parser = new ModelParser(file);
    for (String line : text.replace("\uFEFF", "").lines().toList()) {
      parser.number++;
      parser.read(withoutComment(line));
    }
    return parser.entries;
  }

  /** A comment starts at a {@code #} that opens the line or follows white space. */
  private static String withoutComment(String line) {
    int hash = line.indexOf('#');
    while (hash > 0 && !Character.isWhitespace(line.charAt(hash - 1))) {
      hash = line.indexOf('#', hash + 1);
    }
    return (hash < 0 ? line : line.substring(0, hash)).strip();
  }

  private void read(String line) {
    if (line.startsWith("[")) {
      readHeading(line);
    } else if (!line.isEmpty()) {
      readEntry(line);
    }
  }

  private void readHeading(String line) {
    if (!line.endsWith("]")) {
      throw fault("the heading '" + line + "' has no closing ]");
    }
    String heading = line.substring(1, line.length() - 1).strip().toLowerCase(Locale.ROOT);
    int space = heading.replace('\t', ' ').indexOf(' ');
    String name = space < 0 ? heading : heading.substring(0, space);
    label = heading.substring(name.length()).strip();
    try {
      role = Role.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    } catch (IllegalArgumentException unknown) {
      Role nearest = Spelling.nearest(name, List.of(Role.values()), Role::section);
      throw fault("unknown role [" + name + "]; did you mean [" + nearest.section() + "]?");
    }
  }

  private void readEntry(String line) {
    if (role == null) {
      throw fault("'" + line + "' stands before any heading such as [http-call]");
    }
    boolean excludes = line.startsWith("!");
    String type = excludes ? line.substring(1).strip() : line;
    String method = "";
    List<String> parameters = List.of(Entry.ANY_REST);
    Entry.Form form = Entry.Form.TYPE;
    int hash = type.indexOf('#');
    if (type.startsWith("@")) {
      form = Entry.Form.ANNOTATION;
      type = type.substring(1);
    } else if (hash > 0) {
      method = type.substring(hash + 1);
      boolean subtypes = type.charAt(hash - 1) == '+';
      form = subtypes ? Entry.Form.METHOD_OF_SUBTYPES : Entry.Form.METHOD;
      type = type.substring(0, subtypes ? hash - 1 : hash);
      int open = method.indexOf('(');
      if (open >= 0 && method.endsWith(")")) {
        parameters = parameters(method.substring(open + 1, method.length() - 1));
        method = method.substring(0, open).strip();
      }
      method = methodName(method);
    }
    entries.add(
        new Entry(role, label, excludes, form, internalName(type), method, parameters, position()));
  }

  private String methodName(String written) {
    if (written.indexOf('*') != written.lastIndexOf('*')
        || !isIdentifier(written.replace('*', 'x'))) {
      throw fault("'" + written + "' is no method; write name, name*, name(int, ..) or new");
    }
    return written.equals("new") ? "<init>" : written;
  }

  private List<String> parameters(String list) {
    List<String> descriptors = new ArrayList<>();
    if (!list.isBlank()) {
      for (String written : list.split(",", -1)) {
        if (descriptors.contains(Entry.ANY_REST)) {
          throw fault("'..' must be the last parameter");
        }
        descriptors.add(descriptor(written.strip()));
      }
    }
    return descriptors;
  }

  private String descriptor(String type) {
    if (type.equals(Entry.ANY_ONE) || type.equals(Entry.ANY_REST)) {
      return type;
    }
    if (type.endsWith("[]") || type.endsWith("...")) {
      return "[" + descriptor(type.substring(0, type.length() - (type.endsWith("]") ? 2 : 3)));
    }
    String primitive = PRIMITIVES.get(type);
    return primitive != null ? primitive : "L" + internalName(type) + ";";
  }

  /** Names after the first capitalised one are nested types. */
  private String internalName(String dotted) {
    StringBuilder name = new StringBuilder();
    boolean nested = false;
    String[] parts = dotted.split("\\.", -1);
    for (String part : parts) {
      if (parts.length == 1 || !isIdentifier(part)) {
        throw fault("'" + dotted + "' is no type; write its full name, as java.lang.String");
      }
      name.append(name.isEmpty() ? "" : nested ? "$" : "/").append(part);
      nested |= Character.isUpperCase(part.charAt(0));
    }
    return name.toString();
  }

  private static boolean isIdentifier(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isJavaIdentifierPart(text.charAt(i))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  private String position() {
    return file + ":" + number;
  }

  private ModelException fault(String cause) {
    return new ModelException(position() + ": " + cause);
  }
}
