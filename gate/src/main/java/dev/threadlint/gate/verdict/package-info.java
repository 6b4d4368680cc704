/** Weighs findings against the baseline and the changed lines, and says whether a build passes. */
@NullMarked
package dev.threadlint.gate.verdict;

import org.jspecify.annotations.NullMarked;
