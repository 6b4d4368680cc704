package dev.threadlint.checks.analysis.spring;

import dev.threadlint.checks.facts.Annotation;
import java.util.Set;

/**
 * What an annotation asks of a method's transaction, or a template of its callback's.
 *
 * @param propagation a constant's name, such as {@code REQUIRES_NEW}
 * @param manager the transaction manager's name; empty for the default
 */
public record Transaction(String propagation, String manager, boolean readOnly) {
  public static Transaction of(Annotation annotation) {
    if (!annotation.type().startsWith("org/springframework/")
        && !annotation.type().startsWith("io/micronaut/")) {
      return new Transaction(annotation.text("value", "REQUIRED"), "", false);
    }
    String manager = annotation.text("transactionManager", annotation.text("value", ""));
    return new Transaction(
        annotation.text("propagation", "REQUIRED"),
        manager.equals("transactionManager") ? "" : manager,
        Set.of("true", "1").contains(annotation.text("readOnly", "false")));
  }

  /** Whether the method surely runs in a transaction. */
  public boolean isActive() {
    return !propagation.equals("SUPPORTS") && !isRefused();
  }

  /** Whether the method surely runs in none. */
  boolean isRefused() {
    return propagation.equals("NOT_SUPPORTED") || propagation.equals("NEVER");
  }

  /** Whether the method takes part in its caller's transaction as it is. */
  public boolean joins() {
    return !isRefused() && !propagation.equals("REQUIRES_NEW") && !propagation.equals("NESTED");
  }

  /** Whether what the method writes waits for the commit of its caller's transaction. */
  public boolean commitsWithCaller() {
    return joins() || propagation.equals("NESTED");
  }
}
