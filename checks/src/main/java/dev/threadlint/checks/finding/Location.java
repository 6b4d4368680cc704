package dev.threadlint.checks.finding;

/**
 * A stretch of a source file. Lines and columns count from 1, columns in UTF-16 units with a tab as
 * one; the end column is one past the last character.
 *
 * @param file the absolute path
 */
public record Location(String file, int line, int column, int endLine, int endColumn) {}
