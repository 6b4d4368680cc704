package dev.threadlint.checks.engine;

import dev.threadlint.checks.facts.ClassInfo;
import dev.threadlint.checks.program.Program;

/**
 * Tells from a class file whether a rule could find anything. It may say yes too often, which only
 * costs time, but never no wrongly. It is nested in its rule's class and must not use that class,
 * which would load javac and Error Prone.
 */
public interface Trigger {
  /** Whether the rule could report in this method or its lambdas, or on its declaration. */
  boolean fires(Candidate method);

  /** Whether the rule could report on the declaration of a class, or needs all of its file. */
  default boolean needsWholeFile(ClassInfo type, Program program) {
    return false;
  }

  /** Whether the rule needs all of a source file, for what leaves no trace in class files. */
  default boolean needsWholeFile(String sourceText) {
    return false;
  }
}
