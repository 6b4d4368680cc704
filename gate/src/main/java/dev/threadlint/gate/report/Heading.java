package dev.threadlint.gate.report;

/**
 * What a set of reports is about.
 *
 * @param version that of threadlint
 * @param commit the one that is checked out; empty if there is none
 * @param day as {@code yyyy-MM-dd}
 * @param summary what was read, where that is not the project's sources; else empty
 */
public record Heading(String version, String project, String commit, String day, String summary) {}
