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
  private static final List<String> ANY_PARAMETERS = List.of(Entry.ANY_REST);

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
    // The advice in a heading may hold one, as in "see ticket #12".
    int hash = line.indexOf('#', line.stripLeading().startsWith("[") ? line.indexOf(']') : 0);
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
    String heading = line.substring(1, line.length() - 1).strip();
    int space = heading.replace('\t', ' ').indexOf(' ');
    String name = space < 0 ? heading : heading.substring(0, space);
    try {
      role = Role.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    } catch (IllegalArgumentException unknown) {
      Role nearest =
          Spelling.nearest(name.toLowerCase(Locale.ROOT), List.of(Role.values()), Role::section);
      throw fault("unknown role [" + name + "]; did you mean [" + nearest.section() + "]?");
    }
    String text = heading.substring(name.length()).strip();
    label = role == Role.FORBIDDEN ? text : text.toLowerCase(Locale.ROOT);
  }

  private void readEntry(String line) {
    if (role == null) {
      throw fault("'" + line + "' stands before any heading such as [http-call]");
    }
    boolean excludes = line.startsWith("!");
    String subject = excludes ? line.substring(1).strip() : line;
    int hash = subject.indexOf('#');
    if (subject.startsWith("@")) {
      add(role, excludes, Entry.Form.ANNOTATION, internalName(subject.substring(1)), "");
    } else if (hash <= 0) {
      String type = internalName(subject);
      if (!role.describesTypes()) {
        throw fault(
            "[%s] takes no bare type; write %2$s#method, %2$s#* or @%2$s"
                .formatted(role.section(), subject));
      }
      add(role, excludes, Entry.Form.TYPE, type, "");
    } else {
      boolean subtypes = subject.charAt(hash - 1) == '+';
      Entry.Form form = subtypes ? Entry.Form.METHOD_OF_SUBTYPES : Entry.Form.METHOD;
      String type = internalName(subject.substring(0, subtypes ? hash - 1 : hash));
      for (String method : commaSeparated(subject.substring(hash + 1))) {
        add(role, excludes, form, type, method);
      }
    }
  }

  private void add(Role role, boolean excludes, Entry.Form form, String type, String written) {
    String method = written;
    List<String> parameters = ANY_PARAMETERS;
    if (form == Entry.Form.METHOD || form == Entry.Form.METHOD_OF_SUBTYPES) {
      int open = written.indexOf('(');
      if (open >= 0 && written.endsWith(")")) {
        parameters = parameters(written.substring(open + 1, written.length() - 1));
        method = written.substring(0, open).strip();
      }
      method = methodName(method);
    }
    entries.add(new Entry(role, label, excludes, form, type, method, parameters, position()));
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

  private String position() {
    return file + ":" + number;
  }

  private ModelException fault(String cause) {
    return new ModelException(position() + ": " + cause);
  }
}
