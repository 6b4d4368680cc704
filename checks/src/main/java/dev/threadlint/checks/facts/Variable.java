package dev.threadlint.checks.facts;

/**
 * A local variable or parameter, where code reads it.
 *
 * @param signature its declared type, with type arguments; see {@link Signatures}
 * @param value what it holds there
 */
public record Variable(String name, String signature, Value value) {}
