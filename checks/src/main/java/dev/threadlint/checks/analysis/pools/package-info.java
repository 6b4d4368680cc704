/** How pools are made and configured. */
@NullMarked
package dev.threadlint.checks.analysis.pools;

import org.jspecify.annotations.NullMarked;
