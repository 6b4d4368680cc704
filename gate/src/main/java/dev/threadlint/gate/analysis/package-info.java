/** The work of a worker: makes sure that classes fit their sources, and runs the rules on them. */
@NullMarked
package dev.threadlint.gate.analysis;

import org.jspecify.annotations.NullMarked;
