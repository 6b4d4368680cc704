package dev.threadlint.checks.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A line under a heading. Most name libraries that a module lacks, so it is parsed on demand. */
final class ModelLine {
  private static final Map<String, String> PRIMITIVES =
      Map.of(
          "boolean", "Z", "byte", "B", "char", "C", "short", "S", "int", "I", "long", "J", "float",
          "F", "double", "D");
  private static final List<String> ANY_PARAMETERS = List.of(Entry.ANY_REST);
  private static final String ARROW = "->";

  private final String file;
  private final int number;
  private final Role role;
  private final String label;
  private final String text;
  private volatile @Nullable List<Entry> entries;

  ModelLine(String file, int number, Role role, String label, String text) {
    this.file = file;
    this.number = number;
    this.role = role;
    this.label = label;
    this.text = text;
  }

  /** What {@link #key()} is for the lines that name a type. */
  static String key(String type) {
    return type.replace('$', '/');
  }

  /** The type that the line names, with no difference made between packages and outer types. */
  String key() {
    return key(typeAsWritten().replace('.', '/'));
  }

  Role role() {
    return role;
  }

  /**
   * An entry for each method of the line, or one for its type.
   *
   * @throws ModelException if the line is malformed
   */
  List<Entry> entries() {
    List<Entry> parsed = entries;
    if (parsed == null) {
      parsed = parse();
      entries = parsed;
    }
    return parsed;
  }

  private boolean excludes() {
    return text.charAt(0) == '!';
  }

  private String subject() {
    return excludes() ? text.substring(1).strip() : text;
  }

  private String typeAsWritten() {
    String subject = subject();
    int hash = subject.indexOf('#');
    if (subject.startsWith("@")) {
      return subject.substring(1);
    }
    return hash <= 0
        ? subject
        : subject.substring(0, subject.charAt(hash - 1) == '+' ? hash - 1 : hash);
  }

  private List<Entry> parse() {
    String type = internalName(typeAsWritten());
    String subject = subject();
    int hash = subject.indexOf('#');
    if (subject.startsWith("@")) {
      return List.of(entry(Entry.Form.ANNOTATION, type, "", ANY_PARAMETERS, ""));
    } else if (hash > 0) {
      boolean subtypes = subject.charAt(hash - 1) == '+';
      Entry.Form form = subtypes ? Entry.Form.METHOD_OF_SUBTYPES : Entry.Form.METHOD;
      return methods(form, type, subject.substring(hash + 1));
    } else if (!role.describesTypes()) {
      throw fault(
          "[%s] takes no bare type; write %2$s#method, %2$s#* or @%2$s"
              .formatted(role.section(), subject));
    }
    return List.of(entry(Entry.Form.TYPE, type, "", ANY_PARAMETERS, ""));
  }

  private List<Entry> methods(Entry.Form form, String type, String list) {
    int arrow = list.indexOf(ARROW);
    String result = arrow < 0 ? "" : internalName(list.substring(arrow + ARROW.length()).strip());
    List<Entry> methods = new ArrayList<>();
    for (String written : commaSeparated(arrow < 0 ? list : list.substring(0, arrow))) {
      String name = written;
      List<String> parameters = ANY_PARAMETERS;
      int open = written.indexOf('(');
      if (open >= 0 && written.endsWith(")")) {
        parameters = parameters(written.substring(open + 1, written.length() - 1));
        name = written.substring(0, open).strip();
      }
      methods.add(entry(form, type, methodName(name), parameters, result));
    }
    return methods;
  }

  private Entry entry(
      Entry.Form form, String type, String method, List<String> parameters, String result) {
    return new Entry(
        role, label, excludes(), form, type, method, parameters, result, file + ":" + number);
  }

  /** Splits at the commas that are outside parentheses. */
  private static List<String> commaSeparated(String text) {
    List<String> items = new ArrayList<>();
    int start = 0;
    int comma = text.indexOf(',');
    while (comma >= 0) {
      if (text.lastIndexOf('(', comma) <= text.lastIndexOf(')', comma)) {
        items.add(text.substring(start, comma).strip());
        start = comma + 1;
      }
      comma = text.indexOf(',', comma + 1);
    }
    items.add(text.substring(start).strip());
    return items;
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
      for (String written : commaSeparated(list)) {
        if (descriptors.contains(Entry.ANY_REST)) {
          throw fault("'..' must be the last parameter");
        }
        descriptors.add(descriptor(written));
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
    char[] name = dotted.toCharArray();
    boolean nested = false;
    boolean valid = true;
    int start = 0;
    for (int i = 0; i < name.length; i++) {
      if (name[i] == '.') {
        valid &= i > start;
        nested |= Character.isUpperCase(name[start]);
        name[i] = nested ? '$' : '/';
        start = i + 1;
      } else {
        valid &= isIdentifierPart(name[i]);
      }
    }
    if (!valid || start == 0 || start == name.length) {
      throw fault("'" + dotted + "' is no type; write its full name, as java.lang.String");
    }
    return new String(name);
  }

  private static boolean isIdentifier(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!isIdentifierPart(text.charAt(i))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** Most are small letters, and the full test is slow until it is compiled. */
  private static boolean isIdentifierPart(char each) {
    return (each >= 'a' && each <= 'z') || Character.isJavaIdentifierPart(each);
  }

  private ModelException fault(String cause) {
    return new ModelException(file, number, cause);
  }
}
