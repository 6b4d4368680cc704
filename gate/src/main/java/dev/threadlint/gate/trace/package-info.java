/** Finds the sources of classes that come from no source root that Maven knows of. */
@NullMarked
package dev.threadlint.gate.trace;

import org.jspecify.annotations.NullMarked;
