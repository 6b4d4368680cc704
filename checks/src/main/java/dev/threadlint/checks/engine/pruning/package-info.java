/** Edits parsed files, so that javac attributes no more than the gate's picks need. */
@NullMarked
package dev.threadlint.checks.engine.pruning;

import org.jspecify.annotations.NullMarked;
