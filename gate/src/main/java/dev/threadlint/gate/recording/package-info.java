/** The goal {@code recording}: judges the pinning in a flight recording, for any build tool. */
@NullMarked
package dev.threadlint.gate.recording;

import org.jspecify.annotations.NullMarked;
