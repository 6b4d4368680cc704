/** The goals check and baseline, step by step, for any build tool to call. */
@NullMarked
package dev.threadlint.gate.goal;

import org.jspecify.annotations.NullMarked;
