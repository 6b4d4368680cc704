package dev.threadlint.gate.request;

/**
 * A source file of the module.
 *
 * @param fingerprint that of its bytes when the request was made
 * @param reported false if the user excluded it; its code still counts when others call it
 */
public record SourceFile(String path, long fingerprint, boolean reported) {}
