package dev.threadlint.checks.rules.state;

import java.util.Set;

/** The primitive types and their boxes. */
final class Boxes {
  private static final Set<String> TYPES =
      Set.of(
          "Z",
          "B",
          "S",
          "C",
          "I",
          "J",
          "F",
          "D",
          "java/lang/Boolean",
          "java/lang/Byte",
          "java/lang/Short",
          "java/lang/Character",
          "java/lang/Integer",
          "java/lang/Long",
          "java/lang/Float",
          "java/lang/Double");

  private Boxes() {}

  /** Facts see through boxing, so a value of either type may stand for the other. */
  static boolean isPrimitiveOrBox(String type) {
    return TYPES.contains(type);
  }
}
