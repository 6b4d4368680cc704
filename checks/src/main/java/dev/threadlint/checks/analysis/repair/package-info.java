/** The rewrites that mend a fault and provably keep what every normal path does. */
@NullMarked
package dev.threadlint.checks.analysis.repair;

import org.jspecify.annotations.NullMarked;
