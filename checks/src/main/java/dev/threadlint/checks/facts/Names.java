package dev.threadlint.checks.facts;

/** Reads the parts of type and method names. Types are internal names, as {@code a/B$C}. */
public final class Names {
  private Names() {}

  /** The name without package and outer types. An anonymous class goes by the class around it. */
  public static String simple(String type) {
    String name = type.substring(type.lastIndexOf('/') + 1);
    for (int dollar = name.lastIndexOf('$'); dollar > 0; dollar = name.lastIndexOf('$')) {
      int start = dollar + 1;
      while (start < name.length() && Character.isDigit(name.charAt(start))) {
        start++;
      }
      if (start < name.length()) {
        return name.substring(start);
      }
      name = name.substring(0, dollar);
    }
    return name;
  }

  /** Whether a class has a number in place of a name. */
  public static boolean isAnonymous(String type) {
    int end = type.length();
    while (end > 0 && Character.isDigit(type.charAt(end - 1))) {
      end--;
    }
    return end > 0 && end < type.length() && type.charAt(end - 1) == '$';
  }

  /** Whether a class is written inside code: anonymous, or local. */
  public static boolean isLocal(String type) {
    int dollar = type.lastIndexOf('$');
    return dollar > 0 && dollar + 1 < type.length() && Character.isDigit(type.charAt(dollar + 1));
  }

  /** The package with its closing slash, or nothing. */
  public static String packageOf(String type) {
    return type.substring(0, type.lastIndexOf('/') + 1);
  }

  /** The top-level type that holds this one. */
  public static String topLevel(String type) {
    int dollar = type.indexOf('$', type.lastIndexOf('/') + 2);
    return dollar < 0 ? type : type.substring(0, dollar);
  }
}
