package dev.threadlint.checks.model;

import java.util.List;

/**
 * One line of a model file.
 *
 * @param label the word after the role in the section's heading, or empty
 * @param excludes whether the line takes the role away from what other lines match
 * @param type the internal name, as {@code java/util/Map$Entry}
 * @param method a name in which {@code *} is any text; {@code <init>} for constructors
 * @param parameters descriptors, {@link #ANY_ONE} or a final {@link #ANY_REST}
 * @param result the internal name of a type that the method returns, or a subtype of; empty for any
 * @param origin the file and line, for messages
 */
public record Entry(
    Role role,
    String label,
    boolean excludes,
    Form form,
    String type,
    String method,
    List<String> parameters,
    String result,
    String origin) {
  public static final String ANY_ONE = "*";
  public static final String ANY_REST = "..";

  /** What a line names. */
  public enum Form {
    /** {@code Type}: the type and its subtypes. */
    TYPE,
    /** {@code Type#method}: methods that the type declares or inherits, and their overrides. */
    METHOD,
    /** {@code Type+#method}: also what subtypes add, unless the project has written its code. */
    METHOD_OF_SUBTYPES,
    /** {@code @Type}: the annotation, and the abstract methods that it or their type carries. */
    ANNOTATION
  }

  /** The same line under another role. */
  public Entry as(Role other) {
    return new Entry(other, label, excludes, form, type, method, parameters, result, origin);
  }

  /** Whether a method has this entry's name and parameters. */
  public boolean matches(String name, String descriptor) {
    return matchesName(name) && matchesParameters(descriptor);
  }

  private boolean matchesName(String name) {
    char first = method.charAt(0);
    if (first != name.charAt(0) && first != '*') {
      return false;
    }
    int star = method.indexOf('*');
    if (star < 0) {
      return method.equals(name);
    }
    int tail = method.length() - star - 1;
    return name.charAt(0) != '<'
        && name.length() >= star + tail
        && name.regionMatches(0, method, 0, star)
        && name.regionMatches(name.length() - tail, method, star + 1, tail);
  }

  private boolean matchesParameters(String descriptor) {
    if (!parameters.isEmpty() && parameters.get(0).equals(ANY_REST)) {
      return true;
    }
    org.objectweb.asm.Type[] actual = org.objectweb.asm.Type.getArgumentTypes(descriptor);
    for (int i = 0; i < parameters.size(); i++) {
      String wanted = parameters.get(i);
      if (wanted.equals(ANY_REST)) {
        return true;
      }
      if (i == actual.length
          || !(wanted.equals(ANY_ONE) || wanted.equals(actual[i].getDescriptor()))) {
        return false;
      }
    }
    return actual.length == parameters.size();
  }
}
