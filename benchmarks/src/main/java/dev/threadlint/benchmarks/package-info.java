/** The benchmarks' command line. */
@NullMarked
package dev.threadlint.benchmarks;

import org.jspecify.annotations.NullMarked;
