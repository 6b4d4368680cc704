/** The gate, in plain Java with no Maven types. */
@NullMarked
package dev.threadlint.gate;

import org.jspecify.annotations.NullMarked;
