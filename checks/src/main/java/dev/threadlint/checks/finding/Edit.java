package dev.threadlint.checks.finding;

/** Replaces the characters of a source file from {@code start} up to {@code end}. */
public record Edit(int start, int end, String replacement) {}
