/** Whether what a body acquires is released on every way out of it. */
@NullMarked
package dev.threadlint.checks.analysis.exits;

import org.jspecify.annotations.NullMarked;
