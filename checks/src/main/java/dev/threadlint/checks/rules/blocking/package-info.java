/** The rules about blocking while others wait. */
@NullMarked
package dev.threadlint.checks.rules.blocking;

import org.jspecify.annotations.NullMarked;
