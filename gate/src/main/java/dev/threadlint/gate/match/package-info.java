/** Tells, without a compiler, whether class files fit the text of their source. */
@NullMarked
package dev.threadlint.gate.match;

import org.jspecify.annotations.NullMarked;
