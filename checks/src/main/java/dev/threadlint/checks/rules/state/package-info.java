/** Rules about how threads share state: volatile fields, monitors, waits and declared guards. */
@NullMarked
package dev.threadlint.checks.rules.state;

import org.jspecify.annotations.NullMarked;
