/** Rules about futures. */
@NullMarked
package dev.threadlint.checks.rules.futures;

import org.jspecify.annotations.NullMarked;
