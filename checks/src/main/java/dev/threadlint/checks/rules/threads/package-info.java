/** Rules about threads and their interrupts. */
@NullMarked
package dev.threadlint.checks.rules.threads;

import org.jspecify.annotations.NullMarked;
