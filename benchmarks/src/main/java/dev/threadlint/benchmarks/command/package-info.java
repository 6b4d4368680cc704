/** One class a benchmark, and what they print. */
@NullMarked
package dev.threadlint.benchmarks.command;

import org.jspecify.annotations.NullMarked;
