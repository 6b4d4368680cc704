/** The module and its class path as a whole: types, models, and who calls whom. */
@NullMarked
package dev.threadlint.checks.program;

import org.jspecify.annotations.NullMarked;
