/** Applies the fixes that the rules supply. */
@NullMarked
package dev.threadlint.gate.fix;

import org.jspecify.annotations.NullMarked;
