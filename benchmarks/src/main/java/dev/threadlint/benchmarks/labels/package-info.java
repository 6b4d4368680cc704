/** Judged findings on published releases, and how the gate's present findings compare with them. */
@NullMarked
package dev.threadlint.benchmarks.labels;

import org.jspecify.annotations.NullMarked;
