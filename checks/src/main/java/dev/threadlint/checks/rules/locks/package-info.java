/** Rules about monitors, locks, permits and latches. */
@NullMarked
package dev.threadlint.checks.rules.locks;

import org.jspecify.annotations.NullMarked;
