package dev.threadlint.checks.driver;

import org.jspecify.annotations.Nullable;

/**
 * A class file of the module.
 *
 * @param apiHash a checksum of its signatures, annotations and constants
 */
public record ClassSummary(String name, @Nullable String sourceFile, long apiHash) {}
