/** State that is bound to a thread: thread locals, logging contexts and the holders around them. */
@NullMarked
package dev.threadlint.checks.analysis.context;

import org.jspecify.annotations.NullMarked;
