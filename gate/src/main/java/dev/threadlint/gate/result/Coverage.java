package dev.threadlint.gate.result;

/**
 * How much of a module was analysed, and how.
 *
 * @param sources the source files in scope: not generated and not excluded
 * @param leftOut the source files that are generated or excluded
 * @param classes the class files that were scanned
 * @param picked the sources that could hold a finding
 * @param reused how many of the picked sources had their result from the cache
 */
public record Coverage(int sources, int leftOut, int classes, int picked, int reused) {}
