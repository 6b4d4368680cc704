package dev.threadlint.gate.console;

/**
 * The command lines that the log suggests.
 *
 * @param explain a rule's name follows directly
 * @param fix empty for a tool that has no such command
 */
public record Commands(String explain, String fix, String prune) {
  /** Those of the Maven plugin. */
  public static final Commands MAVEN =
      new Commands(
          "mvn threadlint:explain -Dthreadlint.rule=",
          "mvn test-compile threadlint:fix",
          "mvn test-compile threadlint:baseline -Dthreadlint.prune");
}
