/** The findings that a module has accepted for now, and the file that records them. */
@NullMarked
package dev.threadlint.gate.baseline;

import org.jspecify.annotations.NullMarked;
