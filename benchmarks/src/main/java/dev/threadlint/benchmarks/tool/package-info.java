/** Runs threadlint and its peers on a project. */
@NullMarked
package dev.threadlint.benchmarks.tool;

import org.jspecify.annotations.NullMarked;
