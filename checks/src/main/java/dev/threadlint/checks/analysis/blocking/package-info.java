/** Which calls block, and on what. */
@NullMarked
package dev.threadlint.checks.analysis.blocking;

import org.jspecify.annotations.NullMarked;
