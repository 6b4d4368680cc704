/** The rule about interrupts that are forgotten. */
@NullMarked
package dev.threadlint.checks.rules.interrupts;

import org.jspecify.annotations.NullMarked;
