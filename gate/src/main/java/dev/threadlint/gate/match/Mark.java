package dev.threadlint.gate.match;

import org.jspecify.annotations.Nullable;

/**
 * Something that a source and its class files both show, such as a call of {@code put} with two
 * arguments on line 12. Marks are equal if their kind, name and place are; {@link #fits} compares
 * the rest.
 */
final class Mark {
  /** Stands for a detail that one side cannot know. */
  static final int ANY = -1;

  static final Object NULL = new Object();

  enum Kind {
    /** {@code queue.put(x)} and {@code queue::put}. The detail is the count of arguments. */
    CALL,
    /** {@code new Router(x)}, by simple name, which is empty for an anonymous class. */
    NEW,
    /** A field or a local variable is named. */
    NAME,
    /** {@code count = 0} and {@code count++}. The name is empty for a local that has none. */
    WRITE,
    /** A literal that is passed, assigned or returned as it is. */
    VALUE,
    /** One of {@code synchronized}, {@code throw} and {@code return}. */
    KEYWORD,
    /** A test for equality. The detail is 1 if the code that follows runs on equal values. */
    BRANCH,
    /** The place to which a loop jumps back. */
    LOOP,
    /** A declaration. The detail is its modifiers. */
    FIELD,
    /** A declaration. The detail is its modifiers, and the depth its count of parameters. */
    METHOD,
    /** The value of a constant field. */
    CONSTANT,
    /** An annotation of a declaration, by simple name. */
    ANNOTATION,
    /** A name or a string among an annotation's arguments. */
    ELEMENT
  }

  final Kind kind;
  final Object name;

  /** A line, or the {@link #placeOf} a declaration. */
  int place;

  int detail = ANY;

  /** How many {@code synchronized} blocks and {@code try} with {@code finally} lie around it. */
  int depth = ANY;

  /** In a source, the number of the class or lambda whose code it is in. */
  int body;

  /** Whether the other side must show it too. */
  boolean required;

  /** The annotation, as written, that must reach class files for this mark to be required. */
  @Nullable String annotation;

  /** The next equal mark of the same side, with other details. */
  @Nullable Mark variant;

  Mark(Kind kind, Object name, int place, boolean required) {
    this.kind = kind;
    this.name = name;
    this.place = place;
    this.required = required;
  }

  /** A number in one form for all types, since the compiler widens literals. */
  static Object value(double number) {
    return (float) number;
  }

  /** The place of the declarations of a name. It is negative, and so no line. */
  static int placeOf(String member) {
    return member.hashCode() | Integer.MIN_VALUE;
  }

  /**
   * {@code Line} of {@code shop/Cart$Line} or {@code shop/Cart$1Line}; empty for {@code Cart$1}.
   */
  static String simpleName(String type) {
    int start = Math.max(type.lastIndexOf('/'), type.lastIndexOf('$')) + 1;
    while (start < type.length() && type.charAt(start) <= '9') {
      start++;
    }
    return type.substring(start);
  }

  boolean fits(Mark other) {
    return (detail == other.detail || detail == ANY || other.detail == ANY)
        && (depth == other.depth || depth == ANY || other.depth == ANY);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mark that
        && place == that.place
        && kind == that.kind
        && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return (name.hashCode() * 31 + place) * 31 + kind.name().hashCode();
  }

  @Override
  public String toString() {
    return kind
        + " "
        + name
        + " ("
        + detail
        + ", "
        + depth
        + ")"
        + (place > 0 ? " at " + place : "");
  }
}
